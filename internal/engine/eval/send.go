package eval

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// sentParts names the field in which a request that was just made has its URL and body.
const sentParts = "Sent"

func isOutgoing(request *ir.Term) bool { return ir.Field(request, sentParts).Kind == ir.KindList }

// sends evaluates a request to another service, and reports whether the call is one.
func (f *frame) sends(c *call) bool {
	pkg, name, _ := strings.Cut(c.Callee, "#")
	if pkg != "net/http" && pkg != "net/http/httptest" {
		return false
	}
	switch strings.TrimPrefix(name, "Client.") {
	case "NewRequest", "NewRequestWithContext":
		f.flags |= ir.MakesRequest
		f.freezeArguments(c)
		args, _ := c.operands()
		f.produce(c, ir.With(ir.With(ir.Zero, "Header", ir.EmptyMap), sentParts, ir.List(args...)))
	case "Do", "Get", "Post", "PostForm", "Head":
		f.freezeArguments(c)
		sent := ir.List(c.args...)
		if c.Is(ir.HasReceiver) {
			sent = ir.List(c.args[1:]...)
		}
		f.flags |= ir.OutOfSight
		f.sent = append(f.sent, sent)
		f.use(sent)
		f.judgeRequest(c, sent)
		f.produce(c, f.replyTo(sent, c))
		c.results[len(c.results)-1] = f.approval(c)
	default:
		return false
	}
	return true
}

// replyTo returns what another service answers.
func (f *frame) replyTo(sent *ir.Term, c *call) *ir.Term {
	switch url := facts.ConstantText(sent); {
	case words.IsEmbedding(url):
		return ir.Derived(0, sent)
	case words.IsCompletionPath(url):
		f.flags |= ir.AsksModel
		if key := promptKeyIn(sent); key != nil {
			return f.touch(ir.Site{Store: ir.Model, Name: "model", Key: key}.Term(), c.serial, c.pos)
		}
		return ir.Result(ir.RowsID(c.serial), ir.Site{Store: ir.Model, Flags: ir.Keyless, Name: "model"}.Term())
	}
	return ir.Derived(ir.Unseen|ir.Reply, sent)
}
