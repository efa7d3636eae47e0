package eval

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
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
	for _, payload := range payloadsOf(c, entry) {
		name := payload.TypeName()
		for field := range payload.Fields {
			if f.Words.Exactly(field.Name()) == ir.Outer {
				f.record(c.pos, &Handoff{Kind: QueuesJob, Name: name[strings.LastIndexByte(name, '.')+1:] + "." + field.Name(), Value: field.Of(payload.Inner())})
				break
			}
		}
	}
	f.uncatalogued(c)
}
