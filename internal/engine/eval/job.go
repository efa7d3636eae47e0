package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// payloadsOf returns what a call with the role queue gives its job.
func payloadsOf(c *call, entry *catalog.Entry) []*ir.Term {
	term, _ := c.term()
	value := entry.Value.Of(term)
	if value.Kind == ir.KindList {
		return value.Items()
	}
	return []*ir.Term{value}
}

// queue records the tenant field of each payload.
func (f *frame) queue(c *call, entry *catalog.Entry) {
	f.queuePayloads(c, payloadsOf(c, entry))
	f.uncatalogued(c)
}

// queueEncoded is queue for a call of the project's own that is named so, and is given its payload as text.
func (f *frame) queueEncoded(c *call) {
	if !words.Queues(c.Method) || slices.ContainsFunc(c.Params, func(v ir.Var) bool { return v.Mark.IsTenant() }) {
		return
	}
	for i, v := range c.Params {
		if v.Class.Is(ir.Text) {
			f.queuePayloads(c, c.args[i:i+1])
		}
	}
}

func (f *frame) queuePayloads(c *call, payloads []*ir.Term) {
	for _, payload := range payloads {
		name := payload.TypeName()
		for field := range payload.Fields {
			if f.Words.Exactly(field.Name()) == ir.Outer {
				f.record(c.pos, &Handoff{Kind: QueuesJob, Name: name[strings.LastIndexByte(name, '.')+1:] + "." + field.Name(), Value: field.Of(payload.Inner())})
				break
			}
		}
	}
}
