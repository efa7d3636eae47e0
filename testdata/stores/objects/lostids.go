package objects

import "sync"

type transcript struct{ Text string }

type Transcripts struct {
	mu   sync.Mutex
	byID map[string]*transcript
}

func (t *Transcripts) finish(id, text string) {
	if entry, ok := t.byID[id]; ok {
		entry.Text = text
	}
}

type Model interface{ Complete(prompt string) string }

type Exchange struct{ TenantID, TranscriptID string }

type Relay struct {
	transcripts *Transcripts
	model       Model
}

func (r *Relay) answer(e *Exchange, prompt string) {
	r.transcripts.finish(e.TranscriptID, r.model.Complete(prompt)) // unknown `lost track`
}

// An id that nothing is seen to set was more likely lost by the analysis than left empty.
func (r *Relay) ByUnsetID(tenantID, prompt string) {
	r.answer(&Exchange{TenantID: tenantID}, prompt)
}

func (r *Relay) ByPrompt(tenantID, prompt string) {
	r.transcripts.finish(prompt, r.model.Complete(prompt)) // want `\(cachekey\)`
}
