package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// libraryCall evaluates a call that is known through the catalogue or not at all.
func (f *frame) libraryCall(c *call) {
	if c.Method == "ServeHTTP" && c.Is(ir.HasReceiver) {
		f.valueCall(c)
		return
	}
	if f.intrinsic(c) || f.sends(c) {
		return
	}
	entry := f.Catalog.Lookup(c.Callee)
	if entry == nil {
		entry = catalog.RouterByName(c.Callee, len(c.Results) > 0)
	}
	if entry != nil && entry.Role == catalog.Log {
		for i, v := range c.Results {
			if v.Class.Is(ir.Context) {
				f.freezeArguments(c)
				c.results[i] = f.contextOf(c)
			}
		}
		return
	}
	if f.acts = true; entry != nil && entry.Role == catalog.Consume {
		return // its functions stay entries of their own
	}
	if entry == nil && f.requestCall(c) || entry != nil && f.routing(c, entry) {
		return
	}
	f.freezeArguments(c)
	if c.Method == "Commit" && c.Is(ir.HasReceiver) {
		after := len(f.Events)
		if c.Is(ir.Deferred) {
			after = atReturn
		}
		f.commits = append(f.commits, commit{after, f.branch, c.args[0]})
	}
	if c.takes(ir.Function|ir.Dynamic) && (entry == nil || entry.Role != catalog.Build) {
		c.handed = f.handOver(c, f.callbackSource(c, entry))
		f.freezeArguments(c)
	} else if c.takes(ir.Function) {
		c.handed = f.handOver(c, nil)
	}
	if entry != nil && entry.Role != catalog.Handler {
		f.catalogued(c, entry)
		return
	}
	if c.Is(ir.ResultsIgnored) {
		f.offerAll(ir.List(c.args...), c.pos)
	}
	f.uncatalogued(c)
	if len(c.handed) > 0 && strings.Contains(c.Method, "Transaction") {
		f.committedBy(c)
	}
}

// committedBy notes that a transaction's function is committed if it succeeds.
func (f *frame) committedBy(c *call) {
	succeeded := ir.Implied(ir.Failed(c.handed[len(c.handed)-1]), false)
	f.commits = append(f.commits, commit{len(f.Events), f.branch.given(succeeded), f.callbackSource(c, nil)})
}

// callbackSource returns what a library gives the function values that it is handed, or nil.
func (f *frame) callbackSource(c *call, entry *catalog.Entry) *ir.Term {
	if entry != nil {
		switch entry.Role {
		case catalog.Handler:
			return ir.Input(entry.Origin.IR())
		case catalog.Queue:
			if payloads := payloadsOf(c, entry); len(payloads) == 1 && payloads[0].Kind != ir.KindSpread {
				return payloads[0].Untyped()
			}
		}
		return nil
	}
	args, _ := c.operands()
	source := ir.Derived(0, slices.DeleteFunc(args, func(t *ir.Term) bool { return t.Bare().Kind == ir.KindClosure })...)
	if len(source.Args) == 1 && !c.Is(ir.HasReceiver) {
		return ir.Elem(source.Inner()) // a function over a slice
	}
	return source
}

func (f *frame) catalogued(c *call, entry *catalog.Entry) {
	term, places := c.term()
	switch entry.Role {
	case catalog.Exit:
		c.stops = true
	case catalog.Bypass:
		if !slices.ContainsFunc(term.Args, func(decision *ir.Term) bool { return facts.Describe(decision) == "Deny" }) {
			f.record(c.pos, &Handoff{Kind: BypassesPolicy, Name: c.Display, Value: ir.True})
		}
		f.produce(c, term)
	case catalog.Build:
		f.build(c, entry, term)
		if i := entry.Into.Operand(); i >= 0 && i < len(places) && places[i].Untyped().Kind == ir.KindRef {
			f.destinations = append(f.destinations, destination{term, places[i]})
		}
	case catalog.Queue:
		f.queue(c, entry)
	case catalog.Job:
		f.produce(c, facts.Job(c.serial))
	case catalog.Pass:
		f.produce(c, entry.Value.Of(term))
	case catalog.Decode:
		f.decode(c, entry, term, places)
	case catalog.Input:
		f.input(c, entry, term, places)
	case catalog.Bind:
		if i := entry.Into.Operand(); i >= 0 && i < len(places) {
			f.bind(places[i], binder{})
		}
	default:
		f.access(c, entry, term, places)
	}
}

func (f *frame) access(c *call, entry *catalog.Entry, term *ir.Term, places []*ir.Term) {
	if entry.Role == catalog.CacheLoad && len(c.handed) > 0 {
		// The loader has just run, so its value is known better than its summary says.
		if sites := f.sitesOf(term); len(sites) == 1 {
			site := sites[0]
			site.Value, site.Flags = f.freeze(c.handed[0]), site.Flags|ir.Single
			f.touch(site.Term(), c.serial, c.pos)
			f.fill(c, places, entry.Into, c.handed[0])
			f.produce(c, c.handed[0])
			return
		}
	}
	result := f.touch(term, c.serial, c.pos)
	if sites := slices.Collect(result.Sites); entry.Single && len(sites) == 1 && sites[0].Store == ir.Table && sites[0].Name == "" {
		f.unread[result.RowsID()] = Compact(ir.Derived(0, term.Args[1:]...))
	}
	if entry.Role == catalog.Prompt {
		f.flags |= ir.AsksModel
		f.forwarded(entry.Value.Of(term), c.pos)
	}
	if entry.Discarded == catalog.Kept && c.Is(ir.HasReceiver) {
		f.update(c.places[0], term) // the handle's conditions are spent
	}
	f.fill(c, places, entry.Into, result)
	f.fillEarlier(term, result)
	f.produce(c, result)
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

// errorOf returns the error of a call that gave a value. It only tells whether the access behind that failed.
func (f *frame) errorOf(value *ir.Term) *ir.Term {
	switch core := value.Core(); {
	case core.Kind != ir.KindResult:
	case mayShowOwner(core):
		return ir.Status(ofLibrary+f.unknown().Text, ir.Zero, ir.Succeeded(core), ir.True)
	case f.unread[core.RowsID()] != nil:
		return f.status(ir.Approved("", f.unread[core.RowsID()]), ir.True) // it may be an owner check
	}
	return f.unknown()
}

// mayShowOwner reports whether it can say who owns an id that an access did not fail.
func mayShowOwner(result *ir.Term) bool {
	sites := slices.Collect(result.Sites)
	return len(sites) == 0 || slices.ContainsFunc(sites, func(site ir.Site) bool {
		return site.Store != ir.Cache && (!site.Is(ir.Shared) || site.Filter.Has(ir.HasTenant)) && (site.Is(ir.Single|ir.BySignature) || site.Action == ir.Insert)
	})
}

const ofLibrary = "library "

func isOfLibrary(status *ir.Term) bool { return strings.HasPrefix(status.Text, ofLibrary) }

func (f *frame) build(c *call, entry *catalog.Entry, term *ir.Term) {
	f.produce(c, term)
	if !c.Is(ir.HasReceiver) || !f.changesInPlace(entry, term.Receiver()) {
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
		receiver = receiver.Else().Bare()
	}
	if receiver.Kind != ir.KindCall {
		return false
	}
	previous := f.Catalog.Lookup(receiver.Text)
	return previous != nil && previous.Discarded == catalog.KeptMidChain
}

func (f *frame) decode(c *call, entry *catalog.Entry, term *ir.Term, places []*ir.Term) {
	others := slices.Clone(term.Args)
	into := entry.Into.Operand()
	if into < 0 || into >= len(others) {
		return
	}
	others[into] = ir.Zero
	source := ir.Derived(0, others...)
	if len(source.Args) == 1 && source.Num == 0 {
		source = source.Inner()
	} else if row := currentRow(source); row != nil {
		source = row
	}
	source = f.vouchedFor(source)
	if input := source.Bare(); input.Kind == ir.KindInput && places[into].Kind == ir.KindTyped {
		f.bind(places[into], binder{only: ir.Origin(input.Num)})
	} else {
		if input.Kind == ir.KindInput {
			f.openTags(term.Args[into])
		}
		f.fill(c, places, entry.Into, source)
		f.noticePayload(term.Args[into], source)
	}
	f.produce(c, source)
	if last := len(c.Results) - 1; last >= 0 && c.Results[last].Class.Is(ir.Error) && source.Bare().Kind == ir.KindParam {
		// The caller may pass a row.
		c.results[last] = ir.Status(ofLibrary+f.unknown().Text, ir.Zero, ir.Not(ir.Failed(ir.Field(source.Bare(), "#error"))), ir.True)
	}
}

// currentRow returns the row that a cursor is at, if it has moved another cursor which it embeds, or nil.
func currentRow(cursor *ir.Term) *ir.Term {
	if len(cursor.Args) != 2 {
		return nil
	}
	for i, row := range cursor.Args {
		if rows := cursor.Args[1-i].Bare(); rows.Kind == ir.KindResult && row.Bare().Kind == ir.KindElem && row.Root().Is(rows) {
			return row
		}
	}
	return nil
}

// fill writes what a call read into the argument that it was given for that.
func (f *frame) fill(c *call, places []*ir.Term, slot catalog.Slot, source *ir.Term) {
	i := slot.Operand()
	if i < 0 || i >= len(places) {
		return
	}
	into := func(place, source *ir.Term) {
		if ref := place.Untyped(); ref.Kind == ir.KindRef {
			if object := f.rootObject(ref); object.keptAt != nil {
				f.fillEntry(ref, source, c.serial+2, c.pos)
			} else if object.external && source.Has(ir.HasResult) {
				f.storeShared(&ir.Instr{Pos: c.pos, ID: ^f.at}, ref, source) // the call's own ID is its access's
			}
			f.update(place, ir.Overlay(ir.Replaces, f.value(place).Bare(), source))
		} else if place.FromCaller() {
			f.flags |= ir.OutOfSight // the caller's variables get filled, in a way that no summary says
		}
	}
	targets := places[i]
	if targets.Kind != ir.KindList && targets.Kind != ir.KindChoice {
		into(targets, source)
		return
	}
	for n, item := range targetsIn(targets) {
		switch {
		case !isPlainList(targets):
			into(item, ir.Field(source, "#?"+strconv.Itoa(n))) // which column it gets is not known
		case len(targets.Args) == 1:
			into(item, source)
		default:
			into(item, ir.Field(source, "#"+strconv.Itoa(n)))
		}
	}
}

func isPlainList(t *ir.Term) bool {
	return t.Kind == ir.KindList && !slices.ContainsFunc(t.Args, func(item *ir.Term) bool { return item.Kind == ir.KindSpread })
}

// targetsIn returns the items of a list that may have been put together in several ways.
func targetsIn(list *ir.Term) (items []*ir.Term) {
	if isPlainList(list) {
		return list.Args
	}
	list.Flows(ir.HasRef, func(t *ir.Term) bool {
		isItem := t.Untyped().Kind == ir.KindRef
		if isItem && !slices.ContainsFunc(items, t.Is) {
			items = append(items, t)
		}
		return !isItem
	})
	return items
}

// A destination is a place that a builder was given, to be filled when its chain runs.
type destination struct{ step, place *ir.Term }

func (f *frame) fillEarlier(access, result *ir.Term) {
	how := ir.Replaces
	if slices.ContainsFunc(f.sitesOf(access), func(s ir.Site) bool { return !s.Reads() }) {
		how = ir.Fills // a write gives back only what the database generates
	}
	for _, d := range slices.Backward(f.destinations) {
		if access.Receiver().Contains(d.step) {
			f.update(d.place, ir.Overlay(how, f.value(d.place).Bare(), result))
			return
		}
	}
}
