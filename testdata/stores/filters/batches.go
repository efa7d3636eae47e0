package filters

import (
	"errors"
	"strings"
)

type Chunk struct {
	Text     string
	Metadata map[string]any
}

type VectorIndex interface {
	Upsert(chunks []Chunk) error
}

// A batch that an iterator may leave empty writes nothing then, so only its documents need the tenant.
func IngestLines(ix VectorIndex, tenantID, text string) error {
	var chunks []Chunk
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > 4096 {
			return errors.New("line too long")
		}
		chunks = append(chunks, Chunk{line, map[string]any{"tenant_id": tenantID}})
	}
	return ix.Upsert(chunks) // proved
}

func IngestLinesUntagged(ix VectorIndex, tenantID, text string) error {
	var chunks []Chunk
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > 4096 {
			return errors.New("line too long")
		}
		chunks = append(chunks, Chunk{line, map[string]any{"lang": "en"}})
	}
	return ix.Upsert(chunks) // want `\(retrieval\)`
}
