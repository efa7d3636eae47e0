package eval

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// libraryCall evaluates a call that is known through the catalogue or not at all.
func (f *frame) libraryCall(c *call) {
	if f.intrinsic(c) {
		return
	}
	entry := f.world.Catalog.Lookup(c.Callee)
	if entry != nil && entry.Role == catalog.Log {
		for i, v := range c.Results {
			if v.Class.Is(ir.Context) {
				f.freezeArguments(c)
				c.results[i] = f.contextOf(c)
			}
		}
		return
	}
	f.acts = true
	if slices.ContainsFunc(c.places, func(t *ir.Term) bool { return f.literalOf(t) != nil }) {
		var fallback *ir.Term
		if f.freezeArguments(c); entry == nil {
			args, _ := c.operands()
			fallback = ir.Derived(0, slices.DeleteFunc(args, func(t *ir.Term) bool { return t.Kind == ir.KindClosure && len(t.Checks()) == 0 })...)
			if len(fallback.Args) == 1 && !c.Is(ir.HasReceiver) {
				fallback = ir.Elem(fallback.Args[0]) // a function over a slice
			}
		}
		c.handed = f.handOver(c.places, fallback)
	}
	f.freezeArguments(c)
	if entry == nil {
		f.shown(c)
		f.uncatalogued(c)
		return
	}
	term, places := c.term()
	switch entry.Role {
	case catalog.Exit:
		c.stops = true
	case catalog.Bypass:
		f.record(Bypassed, term, c.pos).Callee = c.Display
		f.produce(c, term)
	case catalog.Build:
		f.build(c, entry, term)
		if i := entry.Into.Operand(); i >= 0 && i < len(places) && places[i].Untyped().Kind == ir.KindRef {
			f.destinations = append(f.destinations, destination{term, places[i]})
		}
	case catalog.Pass:
		f.produce(c, entry.Value.Of(term))
	case catalog.Decode:
		f.decode(c, entry, term, places)
	case catalog.Input:
		f.input(c, entry, term, places)
	case catalog.Handler:
		f.uncatalogued(c)
	default:
		f.flags |= ir.ReachesData
		event := f.record(ir.Relower, term, c.pos)
		event.Result = f.resultOfCall(term)
		result := event.Result
		if entry.Role == catalog.Prompt {
			f.flags |= ir.AsksModel
			f.forwarded(entry.Value.Of(term), c.pos)
		}
		if entry.Role == catalog.CacheLoad && len(c.handed) > 0 {
			result = c.handed[0]
		}
		f.fill(places, entry.Into, result)
		f.fillEarlier(term, result)
		if entry.Discarded == catalog.Kept && places[0].Untyped().Kind == ir.KindRef {
			f.update(places[0].Untyped(), term) // running a statement resets its builder
		}
		f.produce(c, result)
	}
}

// term returns the call as the catalogue sees it, and the places of its operands.
func (c *call) term() (*ir.Term, []*ir.Term) {
	var args, places []*ir.Term
	if !c.Is(ir.HasReceiver) {
		args, places = []*ir.Term{ir.Zero}, []*ir.Term{ir.Zero}
	}
	for i, v := range c.Params {
		if !v.Class.Is(ir.Context) || i == 0 && c.Is(ir.HasReceiver) {
			args, places = append(args, c.args[i]), append(places, c.places[i])
		}
	}
	return ir.Call(c.Callee, args[0], args[1:]...), places
}

// produce makes a value the call's first result, and the others parts of it.
func (f *frame) produce(c *call, value *ir.Term) {
	for i, v := range c.Results {
		switch {
		case v.Class.Is(ir.Context):
			c.results[i] = f.contextOf(c)
		case v.Class.Is(ir.Error):
			c.results[i] = f.errorOf(value)
		case v.Class.Is(ir.Bool) && i > 0:
			c.results[i] = ir.Not(ir.IsEmpty(value))
		case i == 0:
			c.results[i] = value
		default:
			c.results[i] = ir.Field(value, "#"+strconv.Itoa(i))
		}
	}
}

// errorOf returns the error of a call that gave a value: it only tells whether a read found its row.
func (f *frame) errorOf(value *ir.Term) *ir.Term {
	if results := Results(value); len(results) > 0 {
		return f.readStatus(ir.List(results...))
	}
	return f.unknown()
}

// ofLibrary marks the status of a library call.
const ofLibrary = 1

func (f *frame) readStatus(read *ir.Term) *ir.Term {
	return ir.New(ir.KindStatus, ofLibrary, f.unknown().Text, ir.Zero, ir.New(ir.KindFound, byError, "", read))
}

func (f *frame) build(c *call, entry *catalog.Entry, term *ir.Term) {
	f.produce(c, term)
	if !c.Is(ir.HasReceiver) || !f.changesInPlace(entry, term.Args[0]) {
		return
	}
	if receiver := c.places[0].Untyped(); receiver.Kind == ir.KindRef {
		if f.update(receiver, term); len(c.Results) > 0 && c.Results[0].Class.Is(ir.Reference) {
			c.results[0] = receiver
		}
	}
}

func (f *frame) changesInPlace(entry *catalog.Entry, receiver *ir.Term) bool {
	if entry.Discarded != catalog.KeptMidChain {
		return entry.Discarded == catalog.Kept
	}
	for receiver = receiver.Bare(); receiver.Kind == ir.KindChoice; {
		receiver = receiver.Args[2].Bare()
	}
	if receiver.Kind != ir.KindCall {
		return false
	}
	previous := f.world.Catalog.Lookup(receiver.Text)
	return previous != nil && previous.Discarded == catalog.KeptMidChain
}

func (f *frame) decode(c *call, entry *catalog.Entry, term *ir.Term, places []*ir.Term) {
	others := slices.Clone(term.Args)
	if i := entry.Into.Operand(); i >= 0 && i < len(others) {
		others[i] = ir.Zero
	}
	source := ir.Derived(0, others...)
	if len(source.Args) == 1 && source.Num == 0 {
		source = source.Args[0]
	}
	f.fill(places, entry.Into, source)
	f.produce(c, source)
	if last := len(c.Results) - 1; last >= 0 && c.Results[last].Class.Is(ir.Error) && source.Kind == ir.KindParam {
		c.results[last] = f.readStatus(source) // the caller may pass a row
	}
}

// fill writes what a call read into the argument that it was given for that.
func (f *frame) fill(places []*ir.Term, slot catalog.Slot, source *ir.Term) {
	i := slot.Operand()
	if i < 0 || i >= len(places) {
		return
	}
	into := func(place, source *ir.Term) {
		if place.Untyped().Kind == ir.KindRef {
			f.update(place, ir.Overlay(ir.Replaces, f.value(place).Bare(), source))
		} else if place.FromCaller() {
			f.flags |= ir.OutOfSight // the caller's variables get filled, in a way that no summary says
		}
	}
	if places[i].Kind != ir.KindList {
		into(places[i], source)
		return
	}
	for n, item := range places[i].Args {
		if len(places[i].Args) == 1 {
			into(item, source)
		} else {
			into(item, ir.Field(source, "#"+strconv.Itoa(n)))
		}
	}
}

// A destination is a place that a builder was given, to be filled when its chain runs.
type destination struct{ step, place *ir.Term }

func (f *frame) fillEarlier(access, result *ir.Term) {
	how := ir.Replaces
	if slices.ContainsFunc(f.Sites(access), func(s ir.Site) bool { return !s.Reads() }) {
		how = ir.Fills // a write gives back only what the database generates
	}
	for _, d := range slices.Backward(f.destinations) {
		if access.Args[0].Contains(d.step) {
			f.update(d.place, ir.Overlay(how, f.value(d.place).Bare(), result))
			return
		}
	}
}

func (f *frame) input(c *call, entry *catalog.Entry, term *ir.Term, places []*ir.Term) {
	value := ir.Input(entry.Origin.IR())
	if len(entry.Key) > 0 {
		key := entry.Key[0].Of(term)
		name, _ := key.Literal()
		value = ir.Marked(ir.Mark(f.world.Words.Tenant(name)), name, ir.Lookup(value, key))
	}
	f.fill(places, entry.Into, value)
	if entry.Value != "" {
		if fallback := entry.Value.Of(term); !fallback.IsZero() {
			value = ir.Choice(ir.IsEmpty(value), fallback, value)
		}
	}
	f.produce(c, value)
}

// uncatalogued evaluates a library call of which only the names are known: its
// results derive from its receiver and arguments.
func (f *frame) uncatalogued(c *call) {
	pkg, _, _ := strings.Cut(c.Callee, "#")
	args, ambient := c.operands()
	isStandard := !strings.Contains(strings.Split(pkg, "/")[0], ".")
	if ambient != 0 && !isStandard || pkg == "reflect" || pkg == "net/http" && c.Is(ir.HasReceiver) && strings.HasPrefix(c.Display, "Client.") {
		f.flags |= ir.OutOfSight
	}
	if len(c.Results) == 1 && c.Results[0].Class.Is(ir.Error) && words.MakesError(path.Base(pkg), c.Method) {
		c.results[0] = ir.Const("error")
		return
	}
	if len(c.args) == 2 && len(c.Results) == 1 && c.Results[0].Class.Is(ir.Bool) && strings.HasPrefix(c.Method, "Equal") {
		c.results[0] = ir.Same(c.args[0], c.args[1])
		return
	}
	if value := c.selected(); value != nil {
		f.produce(c, value)
		return
	}
	if c.Is(ir.HasReceiver) && words.Mutates(c.Method) && len(args) > 0 && IsConstructed(args[0]) {
		args = args[1:] // a new hash or builder adds nothing of its own
	}
	value := ir.Derived(0, append(args, c.handed...)...)
	if len(value.Args) == 0 && value.Num == 0 || c.Callee == "reflect#TypeOf" {
		value = ir.Unknown(c.Callee)
	}
	if c.Is(ir.HasReceiver) && words.Mutates(c.Method) {
		f.mutate(c, value)
	}
	if !isStandard {
		f.fillArguments(c, false, nil)
	}
	f.produce(c, value)
	if last := len(c.Results) - 1; last >= 0 && c.Results[last].Class.Is(ir.Error) && len(c.handed) > 0 {
		c.results[last] = c.handed[len(c.handed)-1] // as a transaction returns its function's error
	}
}

// selected returns the part of its receiver that a getter or a look-up returns, or nil.
func (c *call) selected() *ir.Term {
	if !c.Is(ir.HasReceiver) || len(c.Results) == 0 || !words.LooksUp(c.Method) {
		return nil
	}
	if field, ok := strings.CutPrefix(c.Method, "Get"); ok && field != "" && len(c.args) == 1 && c.args[0].Bare().Kind != ir.KindCall {
		return ir.Field(c.args[0], field)
	}
	switch {
	case len(c.args) != 2:
	case c.Params[0].Class.Is(ir.Request):
		return ir.Field(c.args[0], contextKey(c.args[1]))
	case c.Params[1].Class.Is(ir.Text) && (c.args[0].Has(ir.HasInput) || c.args[1].Kind == ir.KindConst):
		return ir.Lookup(c.args[0], c.args[1])
	}
	return nil
}

// mutate lets a method such as Write or Use add its arguments to its receiver.
func (f *frame) mutate(c *call, value *ir.Term) {
	switch root := c.args[0].Root(); {
	case c.Params[0].Class.Is(ir.Request) || root.Kind == ir.KindInput:
	case value.Has(ir.HasClosure) && c.Method == "Use", !root.IsReceiver() && root.Kind != ir.KindGlobal && !value.Has(ir.HasClosure):
		f.update(c.places[0], value)
	}
}

// IsConstructed reports whether a value was just made, from constants, by a library's constructor.
func IsConstructed(t *ir.Term) bool {
	t = t.Bare()
	return t.Kind == ir.KindUnknown && strings.Contains(t.Text, "#New")
}
