package propose

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A shape is a key, as the parts that it is joined from.
type shape []part

// A part is constant text, or a value with the verb that prints it.
type part struct {
	// constant is "" for a value. A constant has a value too if it has a name.
	constant string
	value
	verb string
	// from is the value's expression, if it is in the source.
	from expr
}

const delimiter = ":"

func shapeOf(e expr) shape {
	if sum, ok := e.node.(*ast.BinaryExpr); ok && sum.Op == token.ADD {
		return append(shapeOf(e.with(sum.X)), shapeOf(e.with(sum.Y))...)
	}
	whole := part{value: value{text: e.String(), typ: types.Default(e.typ())}, verb: "%s", from: e}
	if text, ok := e.constant(); ok {
		if whole.constant = text; e.object() == nil {
			whole.text = ""
		}
		return slices.DeleteFunc(shape{whole}, func(p part) bool { return p.constant == "" })
	}
	if e.isSprintf() {
		if s, ok := shapeOfFormat(e, e.node.(*ast.CallExpr)); ok {
			return s
		}
	}
	return shape{whole}
}

func shapeOfFormat(e expr, call *ast.CallExpr) (s shape, ok bool) {
	format, ok := e.with(call.Args[0]).constant()
	verbs := verb.FindAllString(format, -1)
	if !ok || len(verbs) != len(call.Args)-1 || call.Ellipsis.IsValid() || strings.Contains(format, "%%") || strings.ContainsAny(strings.Join(verbs, ""), "[*") {
		return nil, false
	}
	for i, text := range verb.Split(format, -1) {
		if text != "" {
			s = append(s, part{constant: text})
		}
		if i < len(verbs) {
			arg := e.with(call.Args[i+1])
			p := part{value: value{text: arg.String(), typ: types.Default(arg.typ())}, verb: verbs[i], from: arg}
			if text, ok := arg.constant(); ok && p.isPlain() {
				p.constant = text
			}
			s = append(s, p)
		}
	}
	return s, true
}

// isPlain reports whether a value is a string that is printed as it is.
func (p part) isPlain() bool {
	return types.Identical(p.typ, types.Typ[types.String]) && (p.verb == "%s" || p.verb == "%v")
}

// prefix returns the constant text that a key starts with, and how many parts that is.
func (s shape) prefix() (text string, parts int) {
	for ; parts < len(s) && s[parts].constant != ""; parts++ {
		text += s[parts].constant
	}
	return text, parts
}

// with returns the shape with a tenant after its prefix, so that what goes by the prefix still finds the key.
func (s shape) with(tenant value) shape {
	prefix, at := s.prefix()
	added := shape{{value: tenant, verb: "%v"}}
	if isString(tenant.typ) {
		added[0].verb = "%q" // else a tenant with the delimiter in its id could pass for another
	}
	if prefix != "" && !strings.ContainsAny(prefix[len(prefix)-1:], ":/|._-#={") {
		added = slices.Insert(added, 0, part{constant: delimiter})
	}
	if at < len(s) {
		added = append(added, part{constant: delimiter})
	}
	return slices.Concat(s[:at], added, s[at:])
}

// following returns the shape of a model, whose part at an index is its tenant,
// with this one's values. ok is false unless the two differ in no more than that.
func (s shape) following(model shape, at int, tenant value) (_ shape, ok bool) {
	outline := func(s shape) (text string) {
		for _, p := range s {
			if text += p.constant; p.constant == "" {
				text += "\x00"
			}
		}
		return text
	}
	isDelimiter := func(r rune) bool { return r != 0 && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	before, after := strings.TrimRightFunc(outline(model[:at]), isDelimiter), strings.TrimLeftFunc(outline(model[at+1:]), isDelimiter)
	gap := `[^\x00\pL\pN]*`
	if strings.ContainsFunc(before+after, unicode.IsLetter) {
		gap += `[\pL\pN]*` + gap // a word may stand in the tenant's place
	}
	if !regexp.MustCompile(`^` + regexp.QuoteMeta(before) + gap + regexp.QuoteMeta(after) + `$`).MatchString(outline(s)) {
		return nil, false
	}
	values := slices.DeleteFunc(slices.Clone(s), func(p part) bool { return p.constant != "" })
	out := make(shape, len(model))
	for i, p := range model {
		switch {
		case p.constant != "":
			out[i] = part{constant: p.constant} // its name may not be in scope
		case i == at:
			out[i] = part{value: tenant, verb: p.verb}
		default:
			out[i], values = values[0], values[1:]
		}
	}
	return out, true
}

// rewrite replaces a key with one of another shape.
func (c *change) rewrite(key expr, s shape) {
	var merged shape
	for _, p := range s {
		if last := len(merged) - 1; last >= 0 && p.text == "" && merged[last].text == "" {
			merged[last].constant += p.constant
		} else {
			merged = append(merged, p)
		}
	}
	var format string
	var operands, args []string
	for _, p := range merged {
		if p.text == "" {
			format, operands = format+strings.ReplaceAll(p.constant, "%", "%%"), append(operands, strconv.Quote(p.constant))
		} else {
			format, operands, args = format+p.verb, append(operands, p.text), append(args, p.text)
		}
	}
	text := strings.Join(operands, " + ")
	if key.isSprintf() || slices.ContainsFunc(merged, func(p part) bool { return p.text != "" && !p.isPlain() }) {
		text = c.qualifier(key.file, fmtPackage) + "Sprintf(" + strconv.Quote(format) + ", " + strings.Join(args, ", ") + ")"
	}
	c.replace(key.file, key.node.Pos(), key.node.End(), text)
}
