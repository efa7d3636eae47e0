package eval

import (
	"cmp"
	"reflect"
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
		f.fill(places, entry.Into, value)
	} else if i := entry.Into.Operand(); i >= 0 && i < len(places) {
		f.bind(places[i], binder{only: origin})
	}
	if fallback := entry.Value.Of(term); !fallback.IsZero() {
		value = ir.Choice(ir.IsEmpty(value), fallback, value)
	}
	f.produce(c, value)
}

// A binder fills a struct from a request: from only one source, or from all if that is 0.
type binder struct {
	only ir.Origin
	// tagged is set if a field's tag names its only source.
	tagged bool
}

// sourceTags gives the tags by which a field names its input, the least trusted source first.
var sourceTags = []struct {
	origin ir.Origin
	keys   []string
}{
	{ir.FromModel, []string{"json"}},
	{ir.FromBody, []string{"json", "form"}},
	{ir.FromQuery, []string{"query", "form", "schema"}},
	{ir.FromPath, []string{"param", "params", "uri", "path"}},
	{ir.FromHeader, []string{"header", "reqHeader", "cookie"}},
}

// source returns what a field is filled with, or nil if the binder leaves it alone.
func (b binder) source(field ir.ShapeField) *ir.Term {
	tag := reflect.StructTag(field.Tag)
	if b.tagged && tag.Get("json") == "" && taggedSource(field).Kind == ir.KindField {
		return taggedSource(field)
	}
	for _, source := range sourceTags {
		if source.origin != b.only && (b.only != 0 || source.origin == ir.FromModel) {
			continue
		}
		hidden := false
		for _, key := range source.keys {
			name, _, _ := strings.Cut(tag.Get(key), ",")
			if hidden = hidden || name == "-"; name != "" && name != "-" {
				return ir.Field(ir.Input(source.origin), name)
			}
		}
		// A decoder goes by the field's own name too. Other sources need a tag if several are bound.
		if !hidden && (source.origin >= ir.FromBody || b.only == ir.FromQuery) && (b.only != 0 || !isOnlyHeader(tag)) {
			return ir.Field(ir.Input(source.origin), field.Name())
		}
	}
	return nil
}

// bind fills what a place refers to from the request.
func (f *frame) bind(place *ir.Term, b binder) {
	f.flags |= ir.ReadsInput
	whole := ir.Input(cmp.Or(b.only, ir.FromBody))
	if place.Untyped().Kind != ir.KindRef {
		return
	}
	typed := f.value(place)
	old := typed.Bare()
	f.openTags(typed)
	filled := ir.Overlay(ir.Replaces, old, whole)
	if typed.Kind == ir.KindTyped && typed.Num&ir.Many == 0 {
		for field := range typed.Fields {
			value, source := field.Of(old), b.source(field)
			switch {
			case source == nil:
			case value.IsZero():
				value = source
			default:
				value = ir.Choice(ir.Present, source, value)
			}
			if !value.Is(field.Of(filled)) && f.mayMatter(field, source) {
				filled = ir.WithPath(filled, field.Path, value)
			}
		}
	}
	f.update(place, filled)
}

// boundInput returns a typed handler's input. The fields that their tags do not bind stay as in input.
func boundInput(input *ir.Term, v ir.Var) *ir.Term {
	for _, field := range v.Bound {
		input = ir.WithPath(input, field.Path, taggedSource(field))
	}
	return input
}

// taggedSource returns the least trusted input that a field's tags name, or else the body.
func taggedSource(field ir.ShapeField) *ir.Term {
	for _, source := range sourceTags {
		for _, key := range source.keys {
			if name, _, _ := strings.Cut(reflect.StructTag(field.Tag).Get(key), ","); name != "" && source.origin < ir.FromBody {
				return ir.Field(ir.Input(source.origin), name)
			}
		}
	}
	return ir.Input(ir.FromBody)
}

// mayMatter reports whether a verdict can depend on where a field is from.
func (f *frame) mayMatter(field ir.ShapeField, source *ir.Term) bool {
	name := field.Name()
	return source == nil || ir.Origin(source.Root().Num) != ir.FromBody || words.IsID(name) || f.Words.Tenant(name) != 0 || f.Words.IsAllTenants(name)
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
		f.produce(c, ir.With(ir.Zero, "Sent", ir.List(args...)))
	case "Do", "Get", "Post", "PostForm", "Head":
		f.freezeArguments(c)
		sent := ir.List(c.args...)
		if c.Is(ir.HasReceiver) {
			sent = ir.List(c.args[1:]...)
		}
		f.flags |= ir.OutOfSight
		f.sent = append(f.sent, sent)
		f.use(sent)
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

// isOnlyHeader reports whether a field's tags name a header and no other source. Binders fill those last.
func isOnlyHeader(tag reflect.StructTag) bool {
	return ir.Origin(taggedSource(ir.ShapeField{Tag: string(tag)}).Root().Num) == ir.FromHeader
}

// openTags notes that the function encodes or decodes a value whose type, if it is a parameter, a caller may know.
func (f *frame) openTags(value *ir.Term) {
	if param := value.Bare(); param.Kind == ir.KindParam && value.Kind != ir.KindTyped {
		f.open(ir.Entry("#tags", param))
	}
}

// tagsMatter reports whether a struct's tags keep its tenant out of JSON, or name an input other than the body for it.
func (f *frame) tagsMatter(value *ir.Term) bool {
	for field := range value.Fields {
		if f.Words.Tenant(field.Name()) != 0 && (reflect.StructTag(field.Tag).Get("json") == "-" || taggedSource(field).Kind == ir.KindField) {
			return true
		}
	}
	return false
}
