package eval

import (
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// conversed follows transcripts through a call that asks a model.
func (f *frame) conversed(c *call) {
	for i, v := range c.Params {
		if v.Class.Is(ir.Messages) {
			f.forwarded(c.args[i], c.pos)
		}
	}
	for i, result := range c.results {
		if result == nil {
			continue
		}
		if c.Results[i].Class.Is(ir.Messages) {
			c.results[i] = ir.Marked(ir.Transcript, c.Display, result)
		}
		entries, _ := result.Entries()
		for _, entry := range entries {
			if entry.Inner().Kind == ir.KindList && words.IsTranscript(entry.Text) {
				c.results[i] = ir.With(c.results[i], entry.Text, ir.Marked(ir.Transcript, c.Display, entry.Inner()))
			}
		}
	}
}

// forwarded notes messages that hold a whole other conversation beside their own.
func (f *frame) forwarded(messages *ir.Term, pos ir.Pos) {
	if messages.Kind != ir.KindList {
		return
	}
	for _, item := range messages.Args[1:] {
		if item.Kind == ir.KindSpread && item.Inner().Mark()&ir.Transcript != 0 {
			f.record(pos, &Handoff{Kind: PassesTranscript, Name: item.Inner().Text, Value: ir.True})
		}
	}
}
