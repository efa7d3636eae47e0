package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A request to a remote store is judged where its client's method is called. These are the cases in which that method has no name or no caller.

var remoteSearch = ir.StoreRole{Known: true, Store: ir.Index, Action: ir.Search}

// searchesRemotely reports whether a call of the project's own sends its arguments to the path of a search engine.
func (c *call) searchesRemotely(body *ir.Summary) bool {
	return body.Sends != nil && !slices.ContainsFunc(c.args, isOutgoing) && !body.Is(ir.ReachesData) && c.Is(ir.HasReceiver) &&
		(body.Is(ir.SendsSearch) || words.IsSearchPath(facts.ConstantText(ir.List(c.args...))))
}

// judgeRequest makes an access of a request to a store that a function sends while it has a tenant.
func (f *frame) judgeRequest(c *call, sent *ir.Term) {
	role := f.fn.Role
	if !role.Known && words.IsSearchPath(facts.ConstantText(sent)) {
		role, f.flags = remoteSearch, f.flags|ir.SendsSearch
	}
	if !role.Known || role.Store != ir.Index && role.Store != ir.Memory || f.Caller != nil || f.knows.Given == nil {
		return
	}
	site := ir.Site{Store: role.Store, Action: role.Action, Name: f.fn.Display, Flags: ir.BySignature}
	term := ir.New(ir.KindCall, ownStore, f.fn.Display, site.Term(), ir.Entry("request", sent))
	f.record(c.pos, &Access{Term: term, Sites: f.sitesOf(term), Rows: ir.RowsID(c.serial), Wrapped: true, Remembered: role.Store == ir.Memory})
}
