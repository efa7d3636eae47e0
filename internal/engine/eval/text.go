package eval

import (
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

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
	case "HasPrefix", "Contains":
		if c.args[0].Bare().Is(facts.URLPath) || ir.IsPath(c.args[1].Text) && c.args[0].Kind == ir.KindParam {
			return facts.PathTest(name).Of(c.args[0], c.args[1])
		}
	case "Replace", "ReplaceAll", "Regexp.ReplaceAllString":
		return replace(name, c.args)
	case "TrimPrefix", "TrimSuffix", "TrimLeft", "TrimRight", "Trim":
		if c.args[1].Kind == ir.KindConst && mayBeStatement(c.args[0]) && !c.args[0].Has(ir.HasInput) {
			return ir.Call("strings#"+name, ir.Zero, c.args...)
		}
		if c.args[1].Has(ir.HasTenant) {
			return ir.Derived(ir.Lossy, c.args[0]) // the tenant is what is taken away
		}
	case "Base":
		if kind := c.args[0].Bare().Kind; kind == ir.KindJoin || kind == ir.KindConcat {
			return ir.Derived(ir.Lossy, c.args[0])
		}
	case "NewReplacer":
		if c.args[0].Has(ir.HasTenant) && isPlainList(c.args[0]) {
			return c.args[0]
		}
	case "Replacer.Replace":
		if template, ok := c.args[1].Literal(); ok && isPlainList(c.args[0]) {
			return filledIn(template, c.args[0].Args)
		}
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

func (f *frame) appendText(c *call, text *ir.Term) *ir.Term {
	// A local builder may start with the text of a package variable.
	place := c.places[0].Untyped()
	if facts.IsConstructed(c.args[0]) {
		f.update(place, text) // a new hash adds nothing of its own
		return ir.Zero
	}
	f.writesHistory(c, place, text)
	if isLocal := place.Kind == ir.KindRef && !f.rootObject(place).external; isLocal || c.args[0].Root().Kind != ir.KindGlobal {
		f.update(c.places[0], ir.Concat(c.args[0].Untyped(), text))
	}
	return ir.Zero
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

// filledIn returns a template with each old text of some pairs replaced by the new one, or nil if an old one is not known.
func filledIn(template string, pairs []*ir.Term) *ir.Term {
	if len(pairs) < 2 {
		return ir.Const(template)
	}
	old, ok := pairs[0].Literal()
	if !ok || old == "" {
		return nil
	}
	var parts []*ir.Term
	for piece := range strings.SplitSeq(template, old) {
		filled := filledIn(piece, pairs[2:])
		if filled == nil {
			return nil
		}
		parts = append(parts, pairs[1], filled)
	}
	return ir.Concat(parts[1:]...)
}

// halves returns what lies before and after the first separator in a text. Neither stands for the other.
func halves(text, separator *ir.Term) (before, after *ir.Term) {
	if at, ok := separator.Literal(); ok && text.Kind == ir.KindConcat && text.Has(ir.HasTenant) {
		parts := text.Parts()
		for i, part := range parts {
			if end, start, found := strings.Cut(part.Text, at); found && part.Kind == ir.KindConst {
				return ir.Concat(ir.Concat(parts[:i]...), ir.Const(end)), ir.Concat(ir.Const(start), ir.Concat(parts[i+1:]...))
			}
		}
	}
	whole := ir.Derived(0, text)
	return ir.Field(whole, "#0"), ir.Field(whole, "#1")
}

// mayBeStatement reports whether a string is assembled, or is named like a statement.
func mayBeStatement(text *ir.Term) bool {
	switch text.Kind {
	case ir.KindConst, ir.KindConcat, ir.KindJoin, ir.KindChoice:
		return true
	}
	return text.Kind == ir.KindParam && words.IsStatement(text.Text)
}
