package eval

import (
	"go/token"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// intrinsic evaluates the parts of the standard library that are as good as
// language: contexts, formatting, and the plain operations on strings, slices
// and maps. It reports whether the call is one of them.
func (f *frame) intrinsic(c *call) bool {
	pkg, name, _ := strings.Cut(c.Callee, "#")
	if words.FillsBuffer(pkg, c.Method) {
		f.fillBuffer(c, pkg)
		return true
	}
	var evaluate func(*call, string) *ir.Term
	switch strings.TrimPrefix(pkg, "golang.org/x/exp/") {
	case "context":
		evaluate = f.contextCall
	case "fmt":
		evaluate = f.formatCall
	case "strings", "bytes", "io", "encoding/json", "encoding/base64", "encoding/base32", "strconv", "path", "regexp":
		evaluate = f.textCall
	case "slices", "maps", "cmp":
		if name == "Or" && c.Results[0].Class.Is(ir.Error) {
			return f.errorsCall(c, "Join") // it is nil just when that is
		}
		evaluate = f.collectionCall
	case "github.com/samber/lo":
		evaluate = f.loCall
	case "crypto/hmac":
		evaluate = macCall
	case "errors":
		return f.errorsCall(c, name)
	case "sync/atomic":
		return f.atomicCall(c)
	case "sync":
		return name == "Once.Do" && f.onceCall(c) || strings.Contains(name, "Mutex.")
	default:
		return false
	}
	f.freezeArguments(c)
	if name == "Cut" {
		// Neither half stands for the other.
		whole := ir.Derived(0, c.args[0])
		c.results[0], c.results[1] = ir.Field(whole, "#0"), ir.Field(whole, "#1")
		return true
	}
	value := evaluate(c, name)
	if value == nil {
		return false
	}
	if f.produce(c, value); len(c.Results) > 0 && !c.Results[0].Class.Is(ir.Error) {
		c.results[0] = value
	}
	if c.answer != nil {
		c.results[len(c.results)-1] = c.answer
	}
	return true
}

// atomicCall evaluates an atomic pointer or value as the variable that it is.
func (f *frame) atomicCall(c *call) bool {
	if strings.HasPrefix(c.Method, "Add") && len(c.Results) == 1 {
		c.results[0] = facts.NewID(c.Callee) // a counter gives each number once
		return true
	}
	if !strings.HasPrefix(c.Display, "Pointer.") && !strings.HasPrefix(c.Display, "Value.") {
		return false
	}
	place := f.place(c.places[0])
	f.noteGiven(f.value(place))
	if len(c.Results) > 0 && !c.Results[0].Class.Is(ir.Bool) {
		c.results[0] = f.freeze(place)
	}
	if value := c.places[len(c.places)-1]; len(c.places) > 1 {
		f.storeShared(&ir.Instr{Mark: ir.LongLived, Pos: c.pos, ID: f.at}, place, value)
		f.write(place, f.freeze(value))
	}
	return true
}

func (f *frame) onceCall(c *call) bool {
	f.acts, f.once = true, f.freeze(c.places[0])
	f.handOver(c, nil)
	f.once = nil
	return true
}

func (f *frame) contextCall(c *call, name string) *ir.Term {
	switch name {
	case "Background", "TODO":
		return ir.Lost
	case "WithValue":
		f.noteGiven(c.args[1])
		if key := c.args[1].Bare(); !slices.Contains([]ir.Kind{ir.KindConst, ir.KindZero, ir.KindGlobal, ir.KindParam}, key.Kind) {
			return ir.Copied
		}
		return ir.With(f.value(c.places[0]).Untyped(), contextKey(c.args[1]), c.places[2])
	case "Context.Value":
		f.flags |= ir.ReadsContext
		f.noteGiven(c.args[1])
		return ir.Field(f.value(c.places[0]), contextKey(c.args[1]))
	}
	return nil
}

func contextKey(key *ir.Term) string {
	return ir.ContextKey(key.TypeName() + " " + key.Bare().Text)
}

func (f *frame) formatCall(c *call, name string) *ir.Term {
	switch name {
	case "Sprintf":
		if layout := c.args[0].Bare(); layout.Kind == ir.KindParam && words.IsStatement(layout.Text) && isPlainList(c.args[1]) {
			f.open(layout)
		}
		return format(c.args[0], f.printed(c.args[1]))
	case "Appendf":
		return ir.Concat(c.args[0], format(c.args[1], c.args[2]))
	case "Sprint":
		if items := f.printed(c.args[0]).Items(); len(items) == 1 && items[0].Kind != ir.KindSpread {
			return formatted('v', items[0])
		}
	case "Fprintf":
		f.use(c.args[2])
		if !c.args[0].Has(ir.HasInput) && !c.Params[0].Class.Is(ir.Request) && !strings.Contains(c.args[0].TypeName(), "net/http") {
			return f.appendText(c, format(c.args[1], c.args[2]))
		}
	case "Sscan", "Sscanf", "Sscanln":
		for _, target := range targetsIn(f.value(c.places[len(c.places)-1])) {
			f.update(target.Untyped(), ir.Derived(0, c.args[0]))
		}
	case "Fprint", "Fprintln":
		f.use(c.args[1])
	}
	return nil
}

// printed returns the arguments of a print with those that have a String method as that returns them.
func (f *frame) printed(list *ir.Term) *ir.Term {
	items := list.Items()
	for i, item := range items {
		method := f.methodOf(item.TypeName(), "String")
		if method == nil || item.Num&ir.Many != 0 || item.Mark()&ir.Holder == 0 && item.Bare().Kind != ir.KindRecord {
			continue
		}
		if s := f.summaryOf(f.functions[method.Func]); s != nil && len(s.Results) == 1 && len(method.Through) == 0 {
			items[i] = ir.Arguments([]*ir.Term{item.Untyped()}).Apply(s.Results[0])
		}
	}
	return ir.List(items...)
}

// marshalled returns a struct without the tenant that its tags, or a name in lower case, keep out of JSON.
// Text has no type, so a prompt-cache key is kept as an entry.
func (f *frame) marshalled(value *ir.Term) *ir.Term {
	f.openTags(value)
	visible, hidesTenant, whole := ir.Zero, f.hasUnexportedTenant(value), value
	for field, part := range value.Fields {
		if words.IsPromptKey(field.Name()) {
			whole = ir.With(value.Untyped(), field.Name(), part)
		}
		if reflect.StructTag(field.Tag).Get("json") != "-" {
			visible = ir.With(visible, field.Name(), part)
		} else if part.Mark().Boundary() != 0 {
			hidesTenant = true
		}
	}
	if hidesTenant {
		return visible
	}
	return whole
}

// hasUnexportedTenant reports whether a struct that does not encode itself has a tenant in a field that no encoder sees.
func (f *frame) hasUnexportedTenant(value *ir.Term) bool {
	if !isStruct(value) || f.methodOf(value.TypeName(), "MarshalJSON") != nil {
		return false
	}
	entries, _ := value.Entries()
	return slices.ContainsFunc(entries, func(entry *ir.Term) bool { return !token.IsExported(entry.Text) && f.Words.Tenant(entry.Text) != 0 })
}

func (f *frame) appendText(c *call, text *ir.Term) *ir.Term {
	// A local builder may start with the text of a package variable.
	place := c.places[0].Untyped()
	if isLocal := place.Kind == ir.KindRef && !f.rootObject(place).external; isLocal || c.args[0].Root().Kind != ir.KindGlobal {
		f.update(c.places[0], ir.Concat(c.args[0].Untyped(), text))
	}
	return ir.Zero
}

// format evaluates fmt.Sprintf.
func format(layout, list *ir.Term) *ir.Term {
	const maxAlternatives = 200
	if layout.Kind == ir.KindChoice && layout.Size() < maxAlternatives {
		return ir.Choice(layout.Cond(), format(layout.Then(), list), format(layout.Else(), list))
	}
	args := list.Items()
	if slices.ContainsFunc(args, func(arg *ir.Term) bool { return arg.Kind == ir.KindSpread }) {
		return ir.Derived(0, layout, list)
	}
	var parts []*ir.Term
	next := 0
	for _, part := range layout.Parts() {
		text, ok := part.Literal()
		if !ok {
			parts = append(parts, part)
			continue
		}
		for {
			before, after, found := strings.Cut(text, "%")
			parts = append(parts, ir.Const(before))
			end := strings.IndexFunc(after, func(r rune) bool { return !strings.ContainsRune("+-# .0123456789[]*", r) })
			if !found || end < 0 {
				break
			}
			if _, index, ok := strings.Cut(after[:end], "["); ok {
				n, _ := strconv.Atoi(strings.TrimSuffix(index, "]"))
				next = n - 1
			}
			if verb := after[end]; verb == '%' {
				parts = append(parts, ir.Const("%"))
			} else if next >= 0 && next < len(args) {
				printed := formatted(verb, args[next])
				if cutsShort := verb == 's' && strings.Contains(after[:end], "."); cutsShort {
					printed = ir.Derived(ir.Lossy, printed)
				}
				parts = append(parts, printed)
				next++
			}
			text = after[end+1:]
		}
	}
	// Arguments that an unknown layout, or none of the verbs, took are printed too.
	if next >= 0 && next < len(args) && !strings.Contains(layout.Text, "%[") {
		parts = append(parts, ir.Derived(0, args[next:]...))
	}
	return ir.Concat(parts...)
}

// formatted returns a value as a verb prints it. Only plain text stays itself:
// what is quoted, or is not text, cannot change the meaning of a filter around it.
func formatted(verb byte, arg *ir.Term) *ir.Term {
	textual := arg.Kind != ir.KindTyped || arg.Num&ir.Textual != 0
	text, constant := arg.Literal()
	switch {
	case verb == 'q' && constant:
		return ir.Const(strconv.Quote(text))
	case textual && (verb == 's' || verb == 'v'):
		return arg.Untyped()
	case !textual && (verb == 'd' || verb == 'v'):
		return number(arg.Untyped())
	}
	return ir.Derived(0, arg)
}

func number(n *ir.Term) *ir.Term {
	switch {
	case n.Kind == ir.KindZero:
		return ir.New(ir.KindConst, 1, "0")
	case n.Kind == ir.KindParam || n.Kind == ir.KindField && isCounter(n):
		return ir.Sum(n, ir.Zero) // a caller may show it to be a counter
	case isCounter(n):
		return n
	}
	return ir.Derived(0, n)
}

func (f *frame) textCall(c *call, name string) *ir.Term {
	switch name {
	case "Join":
		if len(c.args) == 1 {
			return ir.Join(c.args[0], ir.Const("/"))
		}
		return ir.Join(c.args[0], c.args[1])
	case "Builder.WriteString", "Builder.Write", "Buffer.WriteString", "Buffer.Write", "WriteString":
		if !c.Params[0].Class.Is(ir.Request) {
			return f.appendText(c, c.args[1])
		}
	case "Builder.WriteByte", "Builder.WriteRune", "Buffer.WriteByte", "Buffer.WriteRune":
		if r, ok := c.args[1].Int(); ok {
			return f.appendText(c, ir.Const(string(rune(r))))
		}
		return f.appendText(c, ir.Derived(0, c.args[1]))
	case "Builder.Reset", "Buffer.Reset":
		f.update(c.places[0], ir.Zero)
		return ir.Zero
	case "Builder.Grow", "Buffer.Grow":
		return ir.Zero
	case "Builder.String", "Buffer.String", "Buffer.Bytes", "TrimSpace", "NewReader", "NewBuffer", "NewBufferString", "NopCloser":
		return c.args[0]
	case "Marshal", "MarshalIndent":
		return f.marshalled(c.args[0])
	case "ToLower", "ToUpper":
		if c.args[0].Kind != ir.KindConst {
			return c.args[0]
		}
	case "NewEncoder":
		if c.places[0].Untyped().Kind == ir.KindRef && (c.args[0].IsZero() || facts.IsConstructed(c.args[0])) {
			return c.places[0].Untyped() // it stands for the empty buffer or the new hash that it fills
		}
	case "Encoder.Encode":
		f.use(c.args[1])
		switch kind := c.args[0].Bare().Kind; {
		case kind == ir.KindZero:
			f.update(c.places[0], c.args[1])
		case facts.IsConstructed(c.args[0]):
			f.update(c.places[0], ir.Derived(0, f.marshalled(c.args[1])))
		case kind == ir.KindRecord, kind == ir.KindConcat:
			f.update(c.places[0], ir.Concat(c.args[0], ir.Const("\n"), c.args[1]))
		}
		return ir.Zero
	case "Replace", "ReplaceAll", "Regexp.ReplaceAllString":
		return replace(name, c.args)
	case "TrimPrefix", "TrimSuffix", "TrimLeft", "TrimRight", "Trim":
		if c.args[1].Kind == ir.KindConst && mayBeStatement(c.args[0]) && !c.args[0].Has(ir.HasInput) {
			return ir.Call("strings#"+name, ir.Zero, c.args...)
		}
	case "Replacer.Replace":
		if mayBeStatement(c.args[1]) && !c.args[0].Has(ir.HasTenant) {
			return c.args[1]
		}
	case "Encoding.EncodeToString", "Encoding.DecodeString", "Regexp.FindString", "Regexp.FindAllString", "Regexp.FindStringSubmatch", "Regexp.FindAllStringSubmatch":
		return ir.Derived(0, c.args[1]) // the alphabet or pattern has no say in whose text it is
	case "Itoa", "FormatInt":
		return number(c.args[0])
	}
	return nil
}

// replace follows a statement's text through a change of its spacing, and
// through the filling of a template. Anything else is escaping, and gives nil.
func replace(name string, args []*ir.Term) *ir.Term {
	text, pattern, with := args[0], args[1], args[2]
	if name == "Regexp.ReplaceAllString" {
		text, pattern = pattern, ir.Const(" ")
	}
	old, fixed := pattern.Literal()
	if spaces, ok := with.Literal(); fixed && ok && strings.TrimSpace(old+spaces) == "" {
		return text
	}
	if !fixed || len(old) < 2 && !mayBeStatement(text) || text.Mark() != 0 {
		return nil
	}
	return ir.Call("strings#"+name, ir.Zero, args...)
}

// mayBeStatement reports whether a string is assembled, or is named like a statement.
func mayBeStatement(text *ir.Term) bool {
	switch text.Kind {
	case ir.KindConst, ir.KindConcat, ir.KindJoin, ir.KindChoice:
		return true
	}
	return text.Kind == ir.KindParam && words.IsStatement(text.Text)
}
