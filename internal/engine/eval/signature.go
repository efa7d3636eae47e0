package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// ownStore marks a call of one of the project's own stores whose body decides
// nothing. Its arguments are a site that says what it does, then one entry for
// each parameter, whose Num is the parameter's class.
const ownStore = 1

// bySignature judges a call by its names. If whole is set, nothing else is known of it.
// body may be nil.
func (f *frame) bySignature(c *call, body *ir.Summary, whole bool) {
	role := c.Role
	if !c.Is(ir.HasReceiver) && !role.Known {
		return
	}
	args := slices.Clone(c.args)
	needs, leftEmpty, isBuilt := ir.Outer, false, false
	for _, field := range c.Fields {
		value := ir.Marked(field.Mark, field.Path[len(field.Path)-1], ir.ShapeField{Path: field.Path}.Of(args[field.Arg]))
		args[field.Arg] = ir.With(args[field.Arg].Bare(), field.Path[len(field.Path)-1], value)
		needs |= field.Mark.Boundary()
		isBuilt = isBuilt || field.Mark.Boundary() == ir.Outer && c.args[field.Arg].Kind == ir.KindRecord && (!value.IsZero() || f.known.Tenant != "")
		leftEmpty = leftEmpty || field.Mark.Boundary() == ir.Outer && value.IsZero() && c.args[field.Arg].Kind == ir.KindRecord
	}
	if !role.Known && body == nil {
		role = repositoryRole(c)
	}
	if !role.Known {
		isRequest := body == nil && isBuilt || leftEmpty && f.known.Tenant != ""
		if !isRequest || len(c.Results) < 1 || words.Reports(c.Display) {
			return
		}
		role = ir.StoreRole{Store: ir.Table, Action: ir.Read}
	}
	site := ir.Site{Store: role.Store, Action: role.Action, Name: c.Display, Flags: ir.BySignature, Needs: needs}
	if c.Is(ir.SiblingsScoped) || len(c.Fields) > 0 {
		site.Flags |= ir.MultiTenant
	}
	terms := []*ir.Term{site.Term()}
	for i, v := range c.Params {
		name := v.Name
		if i == 0 && c.Is(ir.HasReceiver) {
			name = receiverEntry
		}
		if v.Mark&ir.Holder == 0 || i == 0 {
			args[i] = ir.Marked(v.Mark, v.Name, args[i])
		}
		if !passesOn(body, i, v) {
			continue
		}
		terms = append(terms, ir.New(ir.KindEntry, uint32(v.Class), name, args[i]))
	}
	access := ir.New(ir.KindCall, ownStore, c.Display, terms...)
	if f.flags |= ir.ReachesData; role.Store == ir.Model {
		f.flags |= ir.AsksModel
	}
	if result := f.touch(access, c.serial, c.pos); whole {
		f.produce(c, result)
	}
}

// repositoryRole returns what a repository's method does to a table, if it has a store's verb and takes a tenant.
func repositoryRole(c *call) ir.StoreRole {
	owner, _, _ := strings.Cut(c.Display, ".")
	action, isVerb := words.ActionOf(ir.Table, c.Method)
	takesTenant := len(c.Fields) > 0 || slices.ContainsFunc(c.Params[1:], func(v ir.Var) bool { return v.Mark.IsTenant() })
	if action == ir.Search {
		action = ir.Read
	}
	return ir.StoreRole{Known: isVerb && takesTenant && words.IsRepository(owner), Store: ir.Table, Action: action}
}

// passesOn reports whether a parameter of a store's method can have a part in what it does.
func passesOn(body *ir.Summary, i int, v ir.Var) bool {
	switch {
	case body == nil || body.Is(ir.Stub) || i == 0:
		return true
	case v.Class.Is(ir.Context):
		return body.Is(ir.ReadsContext)
	case body.Sends == nil || v.Mark.Boundary() == 0 && !words.IsPartition(v.Name) || body.Sends.Num&ir.Collapsed != 0:
		return true
	}
	return body.Sends.Find(ir.HasParam, func(t *ir.Term) bool { return t.Kind == ir.KindParam && t.Index() == i }) != nil
}

const receiverEntry = "#receiver"

// signatureSites lowers a call of one of the project's own stores.
func signatureSites(vocab *words.Vocabulary, access *ir.Term) []ir.Site {
	site := access.Receiver().Site()
	var params []*ir.Term
	for _, entry := range access.Arguments() {
		if entry.Text == receiverEntry {
			site.Partition = entry.Inner()
		} else {
			params = append(params, entry)
		}
	}
	switch {
	case site.Store == ir.Model:
		if site.Key = promptKeyIn(ir.List(params...)); site.Key == nil {
			site.Flags |= ir.Keyless
		}
	case site.Store == ir.Cache && site.Action != ir.Search:
		keyAndValue(&site, params)
	default:
		r := reader{vocab: vocab, site: &site}
		var preds []*ir.Term
		var ctx *ir.Term
		for _, entry := range params {
			if class := ir.Class(entry.Num); class.Is(ir.Context) {
				ctx = cmp.Or(ctx, entry.Inner())
			} else {
				preds = append(preds, r.parameter(entry.Text, class, entry.Inner()))
			}
		}
		if ctx != nil && !r.sawTenantSlot {
			if site.Key = ctx; ctx.Kind == ir.KindRecord && facts.Keeps(ctx, ir.Outer) {
				preds = append(preds, ir.Equals(ir.Schemaless, "", ctx))
			}
		}
		site.Filter = ir.And(preds...)
		if site.Store == ir.Cache {
			site.Store = ir.Index // a semantic cache
		}
	}
	return []ir.Site{site}
}

// keyAndValue takes a cache's last argument that can hold data for the value,
// and those before it for the key.
func keyAndValue(site *ir.Site, params []*ir.Term) {
	var key []*ir.Term
	for _, entry := range slices.Backward(params) {
		switch class, value := ir.Class(entry.Num), entry.Inner(); {
		case class.Is(ir.Context):
			if value.Kind == ir.KindRecord {
				key = append(key, value)
			}
		case class.Is(ir.Numeric|ir.Bool) && value.Mark() == 0 && !words.IsID(entry.Text) && !words.IsKey(entry.Text):
		case class.Is(ir.Function):
			site.Action, site.Value = ir.Insert, ir.Applied(value, 0)
		case site.Action == ir.Insert && site.Value.Kind == ir.KindZero:
			site.Value = value
		case site.Action == ir.Read && value.Kind == ir.KindTyped && value.IsZero(): // where to put it
		default:
			key = append([]*ir.Term{value}, key...)
		}
	}
	if site.Key = ir.List(key...); len(key) == 1 {
		site.Key = key[0]
	}
}

// promptKeyIn returns the prompt-cache key that a request has among its entries, or nil.
func promptKeyIn(request *ir.Term) (key *ir.Term) {
	request.Flows(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindEntry && words.IsPromptKey(t.Text) {
			key = cmp.Or(key, t.Inner())
		}
		return key == nil && t.Kind != ir.KindResult
	})
	return key
}
