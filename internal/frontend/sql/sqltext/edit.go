package sqltext

import (
	"bytes"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// The arguments of strings.Replace, with which those of the other edits begin.
const (
	textArgument = iota
	patternArgument
	replacementArgument
	countArgument
)

// edited returns the text that a call of package strings changes, or nil. Such
// a call can be carried out only once the text's choices are made.
func edited(t *ir.Term) *ir.Term {
	name, ok := strings.CutPrefix(t.Text, "strings#")
	if t.Kind != ir.KindCall || !ok {
		return nil
	}
	if pattern, _ := t.Argument(patternArgument).Literal(); pattern == "" {
		return nil
	}
	switch name {
	case "TrimPrefix", "TrimSuffix", "TrimLeft", "TrimRight", "Trim":
		return t.Argument(textArgument)
	case "Replace", "ReplaceAll":
		if len(t.Arguments()) > replacementArgument {
			return t.Argument(textArgument)
		}
	}
	return nil
}

func (r *rendering) writeEdited(call *ir.Term) {
	start, firstMark := len(r.text), len(r.marks)
	r.write(edited(call))
	text, pattern := r.text[start:], call.Argument(patternArgument).Bare().Text
	if strings.ContainsAny(pattern, markBytes) {
		return
	}
	switch strings.TrimPrefix(call.Text, "strings#") {
	case "TrimPrefix":
		text = bytes.TrimPrefix(text, []byte(pattern))
	case "TrimSuffix":
		text = bytes.TrimSuffix(text, []byte(pattern))
	case "TrimLeft":
		text = bytes.TrimLeft(text, pattern)
	case "TrimRight":
		text = bytes.TrimRight(text, pattern)
	case "Trim":
		text = bytes.Trim(text, pattern)
	default:
		limit := -1
		if n, _ := call.Argument(countArgument).Int(); n > 0 {
			limit = n + 1
		}
		r.replace(start, firstMark, pattern, limit, func() { r.write(call.Argument(replacementArgument)) })
		return
	}
	r.text = append(r.text[:start], text...)
}

// replace cuts the text from start on into at most limit pieces at a pattern,
// and calls write between them.
func (r *rendering) replace(start, firstMark int, pattern string, limit int, write func()) {
	text, marks := string(r.text[start:]), r.marks[firstMark:]
	r.text, r.marks = r.text[:start], r.marks[:firstMark:firstMark]
	for i, piece := range strings.SplitN(text, pattern, limit) {
		if i > 0 {
			write()
		}
		n := strings.Count(piece, markBytes[:1]) + strings.Count(piece, markBytes[1:])
		r.text, r.marks, marks = append(r.text, piece...), append(r.marks, marks[:n]...), marks[n:]
	}
}
