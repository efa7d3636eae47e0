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

// passesOn reports whether a parameter of a store's method can have a part in what it does.
func passesOn(body *ir.Summary, i int, v ir.Var) bool {
	switch {
	case body == nil || body.Is(ir.Stub) || i == 0:
		return true
	case v.Class.Is(ir.Context):
		return body.Is(ir.ReadsContext)
	case body.Sends == nil || v.Mark.Boundary() == 0 || body.Sends.Num&ir.Collapsed != 0:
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
		site.Flags |= ir.Keyless
	case site.Store == ir.Cache && site.Action != ir.Search:
		keyAndValue(&site, params)
	default:
		r := reader{vocab: vocab, site: &site}
		var preds []*ir.Term
		for _, entry := range params {
			preds = append(preds, r.parameter(entry.Text, ir.Class(entry.Num), entry.Inner()))
		}
		site.Filter = ir.And(preds...)
		if site.Store == ir.Cache {
			site.Store = ir.Index // a semantic cache
		}
		if slices.ContainsFunc(params, func(entry *ir.Term) bool { return ir.Class(entry.Num).Is(ir.Context) }) && !r.sawTenantSlot {
			site.Key = params[slices.IndexFunc(params, func(entry *ir.Term) bool { return ir.Class(entry.Num).Is(ir.Context) })].Inner()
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

// A reader finds the tenants and ids that reach a call.
type reader struct {
	vocab *words.Vocabulary
	site  *ir.Site
	// sawTenantSlot is set if the call has a place of its own for the tenant.
	sawTenantSlot bool
}

func (r *reader) parameter(name string, class ir.Class, value *ir.Term) *ir.Term {
	switch {
	case class.Is(ir.Context):
		if value.Kind == ir.KindRecord && facts.Keeps(value, ir.Outer) {
			return ir.Equals(ir.Schemaless, "", value)
		}
		return ir.Anything
	case class.Is(ir.Structured|ir.Dynamic|ir.Function) && value.Mark().Boundary() == 0 && !words.IsID(name):
		return r.value(name, value, true)
	}
	return r.value(name, value, false)
}

// value returns what an argument, or a part of one, can restrict. A value that
// is structured may hide a tenant.
func (r *reader) value(name string, t *ir.Term, structured bool) *ir.Term {
	const maxSize = 3000
	r.sawTenantSlot = r.sawTenantSlot || words.IsFilter(name) || words.IsKey(name)
	class := r.vocab.Field(name) | ir.TenantColumn(t.Mark().Boundary())
	bare := t.Bare()
	switch {
	case t.Size() > maxSize:
		return ir.Opaque(ir.Unknown(""))
	case bare.Kind == ir.KindChoice && t.Mark().Boundary() == 0 && hasAlternativeFilters(bare, class, structured || words.IsFilter(name)):
		return ir.Choice(bare.Cond(), r.value(name, bare.Then(), structured), r.value(name, bare.Else(), structured))
	case class.Boundary() != 0 && bare.Kind != ir.KindRecord:
		if t.Kind == ir.KindZero {
			return ir.Anything // an entry that is absent
		}
		r.sawTenantSlot = true
		r.site.Needs |= class.Boundary()
		return ir.Equals(class, name, t)
	case bare.Kind == ir.KindOverlay && bare.Num == ir.Replaces && !bare.Source().IsPair():
		if under := r.value(name, bare.Base(), structured); facts.Restricts(under, ir.Outer) {
			return ir.Replaceable(bare.Source(), under)
		}
		return ir.Opaque(bare.Source())
	case bare.Kind == ir.KindConcat && spliced(bare) != nil && words.IsFilter(name):
		return spliced(bare)
	case words.IsNegation(name):
		return ir.Anything
	case bare.Kind == ir.KindRecord:
		var preds []*ir.Term
		entries, rest := bare.Entries()
		if !slices.ContainsFunc(entries, func(entry *ir.Term) bool { return entry.Inner().Mark().Boundary()&ir.Outer != 0 }) {
			preds = append(preds, r.value("", rest, true))
		}
		for _, entry := range entries {
			preds = append(preds, r.value(entry.Text, entry.Inner(), words.IsRequest(entry.Text) || words.IsMetadata(entry.Text) || words.IsDisjunction(entry.Text)))
		}
		return ir.And(preds...)
	case bare.Kind == ir.KindList && !slices.ContainsFunc(bare.Args, func(item *ir.Term) bool { return item.Bare().Kind != ir.KindClosure }):
		return r.value("", ir.After(bare, 0, ir.Zero), true) // options, of which the last wins
	case bare.Kind == ir.KindList, bare.Kind == ir.KindSpread:
		var preds []*ir.Term
		for _, item := range bare.Args {
			preds = append(preds, r.value(name, item, structured))
		}
		if words.IsDisjunction(name) || r.site.Action == ir.Insert && len(preds) > 1 && ir.At(bare, 0).Bare().Kind == ir.KindRecord {
			return ir.Or(preds...) // alternatives, or documents that each need the tenant
		}
		return ir.And(preds...)
	case bare.Kind == ir.KindClosure:
		return r.value("", ir.After(bare, 0, ir.Zero), true) // an option
	case bare.Kind == ir.KindZero || bare.Kind == ir.KindConst || words.IsQueryText(name):
		return ir.Anything
	case !facts.Keeps(t, ir.Outer) && (structured || bare.Kind == ir.KindParam && words.IsKey(bare.Text)):
		if !t.FromCaller() {
			return ir.Opaque(ir.Derived(0, t)) // no caller will make it readable
		}
		return ir.Opaque(t)
	case class&ir.RowID != 0 && r.site.Action == ir.Insert && r.site.Store == ir.Index:
		return ir.Anything // a new document's own id says nothing of its tenant
	case class&(ir.RowID|ir.ParentID) != 0:
		return ir.Equals(class, name, t)
	}
	return ir.Equals(ir.Schemaless, cmp.Or(name, "argument"), t)
}

// spliced returns the comparison of a tenant that a filter's text has between hand-written quotes, or nil.
func spliced(text *ir.Term) *ir.Term {
	parts := text.Parts()
	for i := 1; i < len(parts); i++ {
		before, _ := parts[i-1].Literal()
		if b := parts[i].Mark().Boundary(); b != 0 && (strings.HasSuffix(before, "'") || strings.HasSuffix(before, `"`)) {
			return ir.Equals(ir.TenantColumn(b)|ir.Spliced, "", parts[i])
		}
	}
	return nil
}

// hasAlternativeFilters reports whether a choice is between ways to restrict, and not between tenants.
func hasAlternativeFilters(choice *ir.Term, class ir.Column, isFilter bool) bool {
	if class.Boundary() != 0 {
		return choice.Then().IsZero() || choice.Else().IsZero()
	}
	return isFilter || choice.Then().Has(ir.HasTenant) || choice.Else().Has(ir.HasTenant)
}
