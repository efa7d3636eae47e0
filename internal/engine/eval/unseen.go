package eval

import (
	"path"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// operands returns the arguments that a result can derive from, and the flag for a context among them.
func (c *call) operands() (args []*ir.Term, flags uint32) {
	for i, arg := range c.args {
		switch {
		case !c.Params[i].Class.Is(ir.Context | ir.Request):
			args = append(args, arg)
		case arg.Kind != ir.KindLost:
			flags = ir.Ambient
		}
	}
	return args, flags
}

// unseenCall gives the results of code that is out of sight.
func (f *frame) unseenCall(c *call) {
	args, ambient := c.operands()
	if ambient != 0 {
		f.flags |= ir.ReadsContext
	}
	f.shown(c)
	if c.Is(ir.HasReceiver) && words.Deserializes(c.Method) && ambient == 0 && c.places[0].Kind == ir.KindRef {
		f.update(c.places[0], ir.Overlay(ir.Fills, f.value(c.places[0]), ir.Derived(ir.Unseen, args[1:]...)))
	}
	if words.IsEmbedding(c.Display) {
		ambient = 0
	}
	for i, v := range c.Results {
		switch {
		case v.Class.Is(ir.Context):
			c.results[i] = f.contextOf(c)
		case v.Class.Is(ir.Error | ir.Bool):
			c.results[i] = f.approval(c)
		case words.IsEmbedding(c.Display):
			c.results[i] = ir.Derived(0, args...)
		default:
			c.results[i] = ir.Derived(ir.Unseen|ambient, args...)
		}
	}
}

// approval returns the ok or error of code out of sight, which may have checked its arguments.
func (f *frame) approval(c *call) *ir.Term {
	_, stub, _ := strings.Cut(f.fn.Display, ".")
	isSentByStub := f.fn.Is(ir.IsGenerated) && words.HandsOver(stub) // as an RPC's client is named for what it asks
	if words.HandsOver(c.Method) || isSentByStub || words.Reports(c.Display) || c.Target == ir.ViaLibrary && words.ChecksForm(c.Method) {
		return f.unknown()
	}
	args, ambient := c.operands()
	if c.serves() && !words.SignsIn(c.Display) && (c.Target != ir.ViaLibrary || words.MayGuard(c.Method)) {
		args = append(args, facts.AnyInput)
	}
	return f.status(ir.Approved(c.Display, Compact(ir.Derived(ambient, args...))), ir.True)
}

// shown notes the arguments of a call that is made for their sake.
func (f *frame) shown(c *call) {
	forEffect := words.HandsOver(c.Method) || c.Is(ir.ResultsIgnored) && (c.Is(ir.StatusIgnored) || len(c.Results) == 0)
	responds := c.serves() && c.Is(ir.ResultsIgnored) && c.Target == ir.ViaLibrary
	if !responds && (!forEffect || words.Reports(c.Display)) {
		return
	}
	for i, arg := range c.args {
		isCursor := i == 0 && c.Is(ir.HasReceiver)
		if !isCursor && !c.Params[i].Class.Is(ir.Error|ir.Context|ir.Request) {
			f.use(arg)
		}
	}
}

// contextOf returns the context that a call passes on.
func (f *frame) contextOf(c *call) *ir.Term {
	for i, v := range c.Params {
		if v.Class.Is(ir.Context) {
			return c.args[i]
		}
	}
	for i, v := range c.Params {
		if v.Class.Is(ir.Request) {
			return c.args[i].Untyped()
		}
	}
	if len(c.args) > 0 && c.Is(ir.HasReceiver) {
		return ir.Field(c.args[0], "Context")
	}
	return f.unknown()
}

// fillArguments lets unseen code set what the structs that it is given leave unset.
// Unless all is set, that is only those in interfaces. source may be nil.
func (f *frame) fillArguments(c *call, all bool, source *ir.Term) {
	for i, place := range c.places {
		if i == 0 && c.Is(ir.HasReceiver) || c.Params[i].Class.Is(ir.Container|ir.Request) {
			continue
		}
		items := append(place.Items(), place)
		if entries, _ := f.value(place).Entries(); c.Target == ir.ViaLibrary {
			for _, entry := range entries {
				items = append(items, entry.Inner()) // as a decoder's options name its result
			}
		}
		for _, item := range items {
			fillable := item.Kind == ir.KindTyped || all && c.Params[i].Class.Is(ir.Reference)
			if !fillable || item.Untyped().Kind != ir.KindRef {
				continue
			}
			if source == nil {
				args, ambient := c.operands()
				source = ir.Derived(ir.Unseen|ambient, args...)
			}
			f.update(item, ir.Overlay(ir.Fills, f.value(item).Untyped(), source))
		}
	}
}

// fillFromWrapped lets a wrapper fill its arguments, by reflection, with what it read.
func (f *frame) fillFromWrapped(c *call, events []Event) {
	if !slices.ContainsFunc(c.places, func(t *ir.Term) bool { return t.Has(ir.HasRef) }) {
		return
	}
	for _, event := range events {
		if access, ok := event.What.(*Access); ok {
			f.fillArguments(c, false, f.resultOf(access.Term, access.Rows))
			return
		}
	}
	f.fillArguments(c, false, nil)
}

// uncatalogued evaluates a library call of which only the names are known: its
// results derive from its receiver and arguments.
func (f *frame) uncatalogued(c *call) {
	pkg, _, _ := strings.Cut(c.Callee, "#")
	args, ambient := c.operands()
	isStandard := !strings.Contains(strings.Split(pkg, "/")[0], ".")
	reachesOut := ambient != 0 && !isStandard
	if reachesOut || pkg == "reflect" {
		f.flags |= ir.OutOfSight
	}
	if f.knownByName(c, path.Base(pkg)) || !isStandard && f.decodesByName(c) {
		return
	}
	if strings.HasPrefix(c.Callee, "net/http#Header.") && words.Mutates(c.Method) {
		f.use(c.args[len(c.args)-1])
	} else if !isStandard || c.serves() || words.HandsOver(c.Method) {
		f.shown(c)
	}
	if c.Is(ir.HasReceiver) && words.Mutates(c.Method) && len(args) > 0 && facts.IsConstructed(args[0]) {
		args = args[1:] // a new hash or builder adds nothing of its own
	}
	if c.Is(ir.HasReceiver) && len(args) > 0 {
		args[0] = withoutStandIn(args[0])
	}
	value := ir.Derived(0, append(args, c.handed...)...)
	if len(value.Args) == 0 && value.Num == 0 || c.Callee == "reflect#TypeOf" {
		value = ir.Unknown(c.Callee)
	}
	if reachesOut && words.HoldsSessions(pkg) && words.OpensSession(c.Method) {
		value = ir.Derived(ir.Unseen | ir.Ambient) // what only the service has put there
	}
	if reachesOut && c.takes(ir.Context) {
		f.flags |= ir.ReadsContext
	}
	if c.Is(ir.HasReceiver) && (words.Mutates(c.Method) || c.Method == "Scan" && len(c.args) == 2 && c.args[0].IsZero()) {
		f.mutate(c, value)
	}
	if !isStandard || words.HandsOver(c.Method) || strings.HasPrefix(c.Method, "Copy") {
		f.fillArguments(c, false, nil)
	}
	f.produce(c, value)
	switch last := len(c.Results) - 1; {
	case last < 0 || !c.Results[last].Class.Is(ir.Error):
	case last == 0 && c.Is(ir.HasReceiver) && c.Params[0].Class.Is(ir.Request) && words.Responds(c.Method):
		c.results[0] = f.likelyNil()
	case len(c.handed) > 0:
		c.results[last] = c.handed[len(c.handed)-1] // as a transaction returns its function's error
	case !isStandard && (ambient != 0 || len(value.Args) > 1 && words.MayGuard(c.Method)):
		c.results[last] = f.approval(c)
	case value.Has(ir.HasInput):
		c.results[last] = f.status(ir.True, ir.True) // the client decides whether it fails
	}
}

// knownByName evaluates the library calls whose names say what they do, and reports whether it is one.
func (f *frame) knownByName(c *call, pkg string) bool {
	returns := func(class ir.Class) bool { return len(c.Results) == 1 && c.Results[0].Class.Is(class) }
	switch onRows := c.Is(ir.HasReceiver) && len(c.args) > 0 && c.args[0].Has(ir.HasResult|ir.HasParam); {
	case f.passesErrorOn(c, pkg), pkg == "errgroup" && f.groupCall(c):
	case returns(ir.Bool) && len(c.args) == 1 && (c.Method == "IsZero" || c.Method == "IsNil"):
		c.results[0] = ir.IsEmpty(c.args[0])
	case returns(ir.Bool) && pkg == "time":
		c.results[0] = ir.Derived(0, ir.Derived(ir.Lossy, c.args...)) // an expiry says nothing of an owner
	case returns(ir.Error) && words.MakesError(pkg, c.Method):
		c.results[0] = someError
	case returns(ir.Bool) && len(c.args) == 2 && strings.HasPrefix(c.Method, "Equal"):
		c.results[0] = ir.Same(c.args[0], c.args[1])
	case c.Callee == "crypto/subtle#ConstantTimeCompare":
		c.results[0] = ir.Choice(ir.Same(c.args[0], c.args[1]), ir.Number(1), ir.Zero)
	case c.Method == "Compare" && len(c.args) == 2 && len(c.Results) == 1:
		c.results[0] = ir.Choice(ir.Same(c.args[0], c.args[1]), ir.Zero, ir.Number(1))
	case returns(ir.Error) && len(c.args) == 2 && c.Method == "CompareHashAndPassword":
		c.results[0] = f.status(ir.Implied(ir.Same(c.args[0], ir.Derived(0, c.args[1])), true), ir.True)
	case c.Method == "Reset" && pkg == "hash":
		f.update(c.places[0], ir.Unknown("hash#New"))
	case returns(ir.Bool) && onRows && c.Method == "Next":
		f.nextRow(c)
	case strings.HasPrefix(c.Method, "Collect") && strings.Contains(c.Method, "Row") && len(c.args) == 2 && len(c.Results) == 2:
		f.collectRows(c)
	case returns(ir.Error) && (c.Method == "Close" || c.Method == "Rollback"):
		c.results[0] = f.likelyNil()
	case c.Method == "Err" || returns(ir.Error) && c.Method == "Commit" || c.Method == "Close" || c.Method == "Rollback":
	case words.MakesID(c.Callee) && !slices.ContainsFunc(c.args, func(arg *ir.Term) bool { return arg.Has(ir.HasInput | ir.HasParam | ir.HasResult) }):
		f.produce(c, facts.NewID(c.Callee))
	case c.selected() != nil:
		f.produce(c, c.selected())
	default:
		return false
	}
	return true
}

// collectRows evaluates a library's scan of a cursor into structs. One that wants a single row fails without it.
func (f *frame) collectRows(c *call) {
	rows := c.args[0].Untyped()
	wantsOne := strings.HasSuffix(c.Method, "OneRow")
	switch {
	case len(c.handed) == 0:
		c.results[0] = rows
	case wantsOne:
		c.results[0] = f.freeze(c.handed[0])
	default:
		c.results[0] = ir.List(f.freeze(c.handed[0]))
	}
	if wantsOne {
		c.results[1] = ir.Status(ofLibrary+f.unknown().Text, ir.Zero, ir.Implied(ir.IsEmpty(rows), false), ir.True)
	}
}

// nextRow moves a cursor to a row of its own.
func (f *frame) nextRow(c *call) {
	rows := c.args[0]
	if bare := rows.Bare(); bare.Kind == ir.KindElem && bare.Under() == nil {
		rows = bare.Inner()
	}
	pick := ir.NewPick(c.serial)
	if f.inLoop != nil {
		pick = f.inLoop.pick
	}
	f.update(c.places[0], ir.Picked(rows, pick))
	c.results[0] = ir.Not(ir.IsEmpty(rows))
}

// selected returns the part of its receiver that a getter or a look-up returns, or nil.
func (c *call) selected() *ir.Term {
	if !c.Is(ir.HasReceiver) || len(c.Results) == 0 || !words.LooksUp(c.Method) {
		return nil
	}
	receiver := c.args[0]
	if field, ok := strings.CutPrefix(c.Method, "Get"); ok && field != "" && len(c.args) == 1 && receiver.Bare().Kind != ir.KindCall {
		return ir.Field(receiver, field)
	}
	if len(c.args) == 2 && (c.Params[1].Class.Is(ir.Text) && receiver.Has(ir.HasInput) || c.Params[1].Class.Is(ir.Text|ir.Dynamic) && c.args[1].Bare().Kind == ir.KindConst) {
		return ir.Lookup(receiver, c.args[1])
	}
	return nil
}

// mutate lets a method such as Write or Add put its arguments in its receiver.
func (f *frame) mutate(c *call, value *ir.Term) {
	root := c.args[0].Root()
	outlives := root.IsReceiver() || root.Kind == ir.KindGlobal || root.Kind == ir.KindInput
	if !outlives && !c.Params[0].Class.Is(ir.Request) && !value.Has(ir.HasClosure) {
		f.update(c.places[0], value)
	}
}

// withoutStandIn returns a store's reply without the blank one that a wrapper makes up if the call fails.
func withoutStandIn(reply *ir.Term) *ir.Term {
	if !reply.Has(ir.HasResult) || reply.Bare().Kind != ir.KindChoice {
		return reply
	}
	isBlank := func(alt *ir.Term) bool { return facts.IsFresh(alt) && !alt.Has(ir.HasResult|ir.HasParam|ir.HasInput) }
	if real := slices.DeleteFunc(reply.Alternatives(), isBlank); len(real) == 1 {
		return real[0]
	}
	return reply
}
