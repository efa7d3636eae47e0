package eval

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A request, a framework's context and the context inside are one value: a
// record of what was put there. What the client sent does not depend on it.

// requestCall evaluates the calls that read or change what a request carries,
// and reports whether the call is one.
func (f *frame) requestCall(c *call) bool {
	if len(c.Params) == 0 || !c.Params[0].Class.Is(ir.Request) || !c.Is(ir.HasReceiver) && !strings.HasPrefix(c.Method, "With") {
		return false
	}
	f.freezeArguments(c)
	request, rest := c.args[0].Untyped(), c.args[1:]
	gives := func(class ir.Class) bool { return len(c.Results) == 1 && c.Results[0].Class.Is(class) }
	passes := len(rest) == 1 && c.Params[1].Class.Is(ir.Context|ir.Request)
	value := ir.Zero
	if len(rest) == 2 {
		value = rest[1]
	}
	switch {
	case request.Bare().Kind == ir.KindInput:
		return false // a store of the client's values has the type of the request's own
	case len(rest) == 0 && (gives(ir.Context) || gives(ir.Request) && (c.Method == "Request" || c.Method == "Context")):
		c.results[0] = request
	case len(rest) == 0 && gives(ir.Request) && (c.Method == "Values" || c.Method == "RequestCtx"):
		c.results[0] = c.places[0]
	case passes && gives(ir.Request):
		c.results[0] = rest[0].Untyped()
	case len(rest) == 2 && c.Method == "WithValue" && gives(ir.Request):
		c.results[0] = ir.With(request, contextKey(rest[0]), value)
		f.known = f.known.Or(Carried(c.results[0]))
	case passes && strings.HasPrefix(c.Method, "Set"):
		f.update(c.places[0], rest[0].Untyped())
	case len(rest) == 2 && c.Method == "Set", c.Method == "Locals" && !value.IsZero():
		if c.Method == "Locals" {
			value = ir.At(value, 0)
		}
		f.update(c.places[0], ir.With(request, contextKey(rest[0]), value))
		f.known = f.known.Or(Carried(f.freeze(c.places[0])))
	case c.Method == "Locals", len(rest) == 1 && len(c.Results) > 0 && words.LooksUp(c.Method):
		f.flags |= ir.ReadsContext
		f.produce(c, ir.Field(request, contextKey(rest[0])))
	default:
		return false
	}
	return true
}

// carrying evaluates a call with one of the roles of what a request carries, and reports whether it has one.
func (f *frame) carrying(c *call, entry *catalog.Entry) bool {
	if entry.Role != catalog.BindTagged && entry.Role != catalog.Set && entry.Role != catalog.Get {
		return false
	}
	f.freezeArguments(c)
	term, places := c.term()
	if entry.Role == catalog.BindTagged {
		if i := entry.Into.Operand(); i < len(places) {
			f.bind(places[i], binder{tagged: true})
		}
		return true
	}
	request, key := term.Receiver().Untyped(), entry.Key[0].Of(term)
	// Where the client's values share a store with the service's, this entry tells them apart.
	wasSet := ir.ContextKey("set " + key.TypeName() + " " + key.Bare().Text)
	isShared := entry.Origin != "" && !strings.Contains(key.TypeName(), ".")
	if entry.Role == catalog.Set {
		if isShared {
			request = ir.With(request, wasSet, ir.True)
		}
		f.update(places[0], ir.With(request, contextKey(key), entry.Value.Of(term)))
		f.known = f.known.Or(Carried(f.freeze(places[0])))
		return true
	}
	f.flags |= ir.ReadsContext
	value := ir.Field(request, contextKey(key))
	switch name, _ := key.Literal(); {
	case !isShared || len(c.Results) == 0 || !c.Results[0].Class.Is(ir.Dynamic|ir.Text|ir.Structured):
	case f.Words.Tenant(name) != 0 || words.IsPerson(name) || words.IsRole(name) || words.IsSecret(name):
		value = ir.Choice(ir.Field(request, wasSet), value, f.sentAs(entry, key))
	default:
		// Middleware is taken to keep only who is acting, since what it may have kept would excuse every id.
		value = f.sentAs(entry, key)
	}
	f.produce(c, value)
	return true
}

// sentAs returns what the client sent under a name.
func (f *frame) sentAs(entry *catalog.Entry, key *ir.Term) *ir.Term {
	f.flags |= ir.ReadsInput
	name, _ := key.Literal()
	return ir.Marked(ir.Mark(f.Words.Tenant(name)), name, ir.Lookup(ir.Input(entry.Origin.IR()), key))
}

func (f *frame) input(c *call, entry *catalog.Entry, term *ir.Term, places []*ir.Term) {
	f.flags |= ir.ReadsInput
	origin := entry.Origin.IR()
	value := ir.Input(origin)
	if len(entry.Key) > 0 {
		value = f.sentAs(entry, entry.Key[0].Of(term))
		f.fill(c, places, entry.Into, value)
	} else if i := entry.Into.Operand(); i >= 0 && i < len(places) {
		f.bind(places[i], binder{only: origin})
	} else if c.Method == "BasicAuth" {
		value = ir.Field(value, "Authorization")
	}
	if fallback := entry.Value.Of(term); !fallback.IsZero() {
		value = ir.Choice(ir.IsEmpty(value), fallback, value)
	}
	f.produce(c, value)
}

// responded lets the handler that is given a writer of the caller's own write its response there.
func (f *frame) responded(c *call) {
	for i, place := range c.places {
		if !c.Params[i].Class.Is(ir.Request) || place.Kind != ir.KindTyped || place.Inner().Kind != ir.KindRef {
			continue
		}
		if writer := f.value(place).Untyped(); writer.Kind == ir.KindRecord {
			f.update(place, ir.Overlay(ir.Fills, writer, ir.Derived(ir.Response)))
		} else if facts.IsConstructed(writer) {
			f.update(place, ir.Derived(ir.Response)) // a library's recorder
		}
	}
}
