package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// storeShared notes an assignment to something that may outlive the request.
func (f *frame) storeShared(in *ir.Instr, ref, value *ir.Term) {
	if f.fn.Is(ir.IsStartup) || in.Pos.Line == 0 || in.Class.Is(ir.Request) {
		return
	}
	object := f.rootObject(ref)
	isInEntry := len(ref.Args) > 0 || object.keptAt != nil
	if isInEntry && !in.Class.Is(ir.Numeric|ir.Bool|ir.Error) && f.fillEntry(ref, value, f.serialOf(in.ID), in.Pos) || !object.external {
		return
	}
	old := f.stored(&f.heap, ref, 0)
	if f.acts = true; f.freeze(value).Bare().Is(f.freeze(old).Bare()) {
		return // as when a queue is cut shorter
	}
	f.indexed(in, ref, value)
	if role := f.fn.Role; role.Known && role.Action == ir.Delete && f.fn.Is(ir.IgnoresTenant) {
		f.use(f.freeze(value)) // what is left of the list decides whose entries are gone
	}
	site := ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Variable, Partition: f.freeze(old), Value: f.freeze(value)}
	if site.Name = facts.Describe(site.Partition); len(ref.Args) > 0 && ref.Text != elementStep {
		site.Name = ref.Text
	}
	if old.Mark()&ir.Recollects != 0 && !in.Class.Is(ir.Container) {
		if site.Store = ir.Memory; appendsTo(site.Value, site.Partition) && in.Mark != ir.PerTenant {
			site.Flags |= ir.Keyed
			f.touchSite(site, in)
		}
		return
	}
	if (f.keepsForOthers(in, object.initial) || site.Value.Mark().IsTenant() && f.isServing(object.initial)) && !words.IsLink(site.Name) && !appendsTo(site.Value, site.Partition) && carriesData(site.Value, in.Class) && (!in.Class.Is(ir.Numeric) || site.Value.Mark().Boundary() != 0 || site.Value.Core().Root().Kind == ir.KindResult) {
		site.Partition = cmp.Or(f.once, object.initial.Bare())
		f.touchSite(site, in)
	}
}

// writesHistory notes that text is added to a shared builder which is named for a conversation.
func (f *frame) writesHistory(c *call, builder, text *ir.Term) {
	if builder.Kind == ir.KindRef && words.IsMemoryField(builder.Text) && f.rootObject(builder).external && !f.fn.Is(ir.IsStartup) {
		held := f.stored(new(heap), builder, 0) // as it was before this request
		site := ir.Site{Store: ir.Memory, Action: ir.Insert, Flags: ir.Variable | ir.Keyed, Name: builder.Text, Partition: held, Value: text}
		f.touch(site.Term(), c.serial, c.pos)
	}
}

// counted notes the step of an atomic counter that is an entry of a container, or that answers a function which ignores its tenant.
func (f *frame) counted(c *call) {
	counter := f.place(c.places[0])
	if f.fillEntry(counter, c.results[0], c.serial, c.pos) || !f.fn.Is(ir.IgnoresTenant) || c.Is(ir.ResultsIgnored) || !f.rootObject(counter).external {
		return
	}
	held := f.freeze(counter)
	f.touch(ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Variable, Name: facts.Describe(held), Partition: held, Value: c.results[0]}.Term(), c.serial, c.pos)
}

// fillEntry notes that what a container holds is filled in after it was put there, and reports whether a place is in such an entry.
func (f *frame) fillEntry(ref, value *ir.Term, serial uint32, pos ir.Pos) bool {
	owner := ref
	if len(ref.Args) > 0 {
		owner = ref.Inner()
	}
	kept := cmp.Or(entryOf(f.value(owner)), f.rootObject(ref).keptAt)
	if kept != nil {
		entry := *kept
		entry.Action, entry.Value, entry.Flags = ir.Insert, f.freeze(value), entry.Flags|ir.Single
		f.touch(entry.Term(), serial, pos)
	}
	return kept != nil
}

// entryOf returns the site at which a value was read from a long-lived container, or nil.
func entryOf(value *ir.Term) *ir.Site {
	for value = value.Bare(); value.Kind == ir.KindRecord; {
		value = value.Base().Bare()
	}
	for _, alt := range value.Alternatives() {
		if result := alt.Core(); result.Kind == ir.KindResult {
			for site := range result.Sites {
				isSyncMap := facts.Handle(site).TypeName() == "sync.Map" || site.Action == ir.Insert && !site.Is(ir.Remote|ir.BySignature|ir.Variable)
				if site.Store == ir.Cache && (site.Action == ir.Read && isContainer(site.Partition) || isSyncMap) {
					return &site
				}
			}
		}
	}
	return nil
}

// keepsForOthers reports whether an assignment is to something that other requests see.
func (f *frame) keepsForOthers(in *ir.Instr, root *ir.Term) bool {
	switch root = root.Root(); {
	case root.Kind == ir.KindGlobal:
		return true
	case in.Mark == ir.PerTenant:
		return false
	}
	return f.once != nil || in.Mark == ir.LongLived && root.IsReceiver()
}

// isServing reports whether a value lies in the receiver of a method that is handed each request.
func (f *frame) isServing(t *ir.Term) bool {
	return t.Root().IsReceiver() && f.Caller == nil && Serves(f.fn) && !f.fn.Vars[0].Class.Is(ir.Request)
}

// retenanted notes that a method has put a tenant in a field of its receiver, if other requests use that too.
func (f *frame) retenanted(c *call, after *ir.Term) {
	receiver := c.args[0].Root()
	isOfService := receiver.IsReceiver() && f.Caller == nil && !c.args[0].Bare().Is(receiver) && after.Has(ir.HasContext)
	if f.fn.Is(ir.IsStartup) || !after.Has(ir.HasTenant) || receiver.Kind != ir.KindGlobal && !f.isServing(receiver) && !isOfService {
		return
	}
	if place := c.places[0].Untyped(); place.Kind == ir.KindRef && !f.rootObject(place).external {
		return // a copy
	}
	entries, _ := after.Entries()
	for _, entry := range entries {
		if entry.Inner().Mark().IsTenant() && !entry.Inner().Root().Is(receiver) {
			site := ir.Site{Store: ir.Cache, Action: ir.Insert, Flags: ir.Variable, Name: entry.Text, Partition: c.args[0].Bare(), Value: entry.Inner()}
			f.touch(site.Term(), c.serial, c.pos)
		}
	}
}

func carriesData(value *ir.Term, class ir.Class) bool {
	isAnswer := func(t *ir.Term) bool { return t.Kind == ir.KindDerived && t.Num&(ir.Unseen|ir.Response) != 0 }
	return !class.Is(ir.Bool|ir.Error|ir.Function|ir.Context) && (value.Has(ir.HasTenant|ir.HasResult|ir.HasParam) || value.Find(0, isAnswer) != nil)
}

func appendsTo(value, list *ir.Term) bool {
	return value.Bare().Kind == ir.KindList && slices.ContainsFunc(value.Items(), func(item *ir.Term) bool {
		return item.Kind == ir.KindSpread && (item.Inner().Bare().Is(list.Bare()) || item.Inner().Mark()&ir.Recollects != 0 || isHeldRows(item.Inner()))
	})
}

func isHeldRows(t *ir.Term) bool {
	t = t.Bare()
	return t.Kind == ir.KindResult && slices.ContainsFunc(slices.Collect(t.Sites), func(site ir.Site) bool { return site.Is(ir.Variable) })
}

// isMadeForThisCall reports whether a variable was captured by a literal whose factory the present request has called itself.
func (f *frame) isMadeForThisCall(variable string) bool {
	factory, _, isLiteral := strings.Cut(f.fn.Name, "$")
	if !isLiteral || !f.called[factory] || !strings.HasPrefix(variable, f.Package.Path+"."+f.fn.Display+".") {
		return false
	}
	for frame := f.Frame; frame != nil; frame = frame.Caller {
		if frame.Escapes {
			return false
		}
	}
	fn := f.Evaluation.Func
	return !fn.Is(ir.IsStartup) && slices.ContainsFunc(fn.Vars, func(v ir.Var) bool { return v.Class.Is(ir.Context | ir.Request) })
}
