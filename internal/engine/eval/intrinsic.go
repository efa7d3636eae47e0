package eval

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// intrinsic evaluates the parts of the standard library that are as good as
// language: contexts, formatting, and the plain operations on strings, slices
// and maps. It reports whether the call is one of them.
func (f *frame) intrinsic(c *call) bool {
	pkg, name, _ := strings.Cut(c.Callee, "#")
	var evaluate func(*call, string) *ir.Term
	switch strings.TrimPrefix(pkg, "golang.org/x/exp/") {
	case "context":
		evaluate = f.contextCall
	case "fmt":
		evaluate = f.formatCall
	case "strings", "bytes", "io", "encoding/json", "strconv", "path", "regexp":
		evaluate = f.textCall
	case "slices", "maps", "cmp":
		evaluate = f.collectionCall
	case "errors":
		if name == "Is" || name == "As" {
			return true
		}
		return false
	case "sync":
		return name == "Once.Do" && f.onceCall(c) || strings.Contains(name, "Mutex.")
	default:
		return false
	}
	f.freezeArguments(c)
	value := evaluate(c, name)
	if value == nil {
		return false
	}
	if f.produce(c, value); len(c.Results) > 0 && !c.Results[0].Class.Is(ir.Error) {
		c.results[0] = value
	}
	return true
}

func (f *frame) onceCall(c *call) bool {
	f.acts, f.once = true, f.freeze(c.places[0])
	f.handOver(c.places[1:], nil)
	f.once = nil
	return true
}

func (f *frame) contextCall(c *call, name string) *ir.Term {
	switch name {
	case "Background", "TODO":
		return ir.Lost
	case "WithValue":
		if key := c.args[1].Bare(); !slices.Contains([]ir.Kind{ir.KindConst, ir.KindZero, ir.KindGlobal, ir.KindParam}, key.Kind) {
			return ir.Derived(ir.Ambient) // values are copied in a loop: it may hold anything
		}
		return ir.With(c.args[0], contextKey(c.args[1]), c.args[2])
	case "Context.Value":
		return ir.Field(c.args[0], contextKey(c.args[1]))
	}
	return nil
}

func contextKey(key *ir.Term) string {
	return ir.ContextKey(key.TypeName() + " " + key.Bare().Text)
}

func (f *frame) formatCall(c *call, name string) *ir.Term {
	switch name {
	case "Sprintf":
		return format(c.args[0], c.args[1])
	case "Appendf":
		return ir.Concat(c.args[0], format(c.args[1], c.args[2]))
	case "Sprint":
		if items := c.args[0].Items(); len(items) == 1 && items[0].Kind != ir.KindSpread {
			return formatted('v', items[0])
		}
	case "Fprintf":
		if !c.args[0].Has(ir.HasInput) && !c.Params[0].Class.Is(ir.Request) && !strings.Contains(c.args[0].TypeName(), "net/http") {
			f.use(c.args[2])
			return f.appendText(c, format(c.args[1], c.args[2]))
		}
	}
	return nil
}

func (f *frame) appendText(c *call, text *ir.Term) *ir.Term {
	if root := c.args[0].Root(); root.Kind != ir.KindGlobal {
		f.update(c.places[0], ir.Concat(c.args[0].Untyped(), text))
	}
	return ir.Zero
}

// format evaluates fmt.Sprintf.
func format(layout, list *ir.Term) *ir.Term {
	const maxAlternatives = 200
	if layout.Kind == ir.KindChoice && layout.Size() < maxAlternatives {
		return ir.Choice(layout.Args[0], format(layout.Args[1], list), format(layout.Args[2], list))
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
				parts = append(parts, formatted(verb, args[next]))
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
	case "Builder.String", "Buffer.String", "Buffer.Bytes", "TrimSpace", "NewReader", "NewBuffer", "NewBufferString", "Marshal", "MarshalIndent", "NopCloser":
		return c.args[0]
	case "ToLower", "ToUpper":
		if c.args[0].Kind != ir.KindConst {
			return c.args[0]
		}
	case "NewEncoder":
		if c.places[0].Untyped().Kind == ir.KindRef && c.args[0].IsZero() {
			return c.places[0].Untyped() // it stands for the empty buffer that it fills
		}
	case "Encoder.Encode":
		switch f.use(c.args[1]); c.args[0].Bare().Kind {
		case ir.KindZero:
			f.update(c.places[0], c.args[1])
		case ir.KindRecord, ir.KindConcat:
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
		if mayBeStatement(c.args[1]) {
			return c.args[1]
		}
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

func (f *frame) collectionCall(c *call, name string) *ir.Term {
	switch name {
	case "Clone", "Clip", "Grow", "Compact", "Values", "Collect", "Sorted":
		return c.args[0]
	case "Concat":
		all := ir.Zero
		for _, item := range c.args[0].Items() {
			all = ir.Append(all, item)
		}
		return all
	case "Contains":
		return ir.Same(c.args[1], ir.Elem(c.args[0]))
	case "ContainsFunc":
		return ir.Applied(c.args[1], 0, ir.Elem(c.args[0]))
	case "Copy":
		f.update(c.places[0], ir.Overlay(ir.Replaces, f.value(c.places[0]).Untyped(), c.args[1]))
		return ir.Zero
	case "Or":
		items := c.args[0].Items()
		if len(items) == 2 && items[0].Kind != ir.KindSpread {
			return ir.Choice(ir.IsEmpty(items[0]), items[1], items[0])
		}
	}
	return nil
}
