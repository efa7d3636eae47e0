package golang

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"sort"
	"strings"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// parseAllow splits a suppression comment into its rules and its reason.
func parseAllow(comment string) (rules []string, reason string, ok bool) {
	rest, ok := strings.CutPrefix(comment, "//tenantvet:allow")
	if !ok || rest != "" && !strings.ContainsAny(rest[:1], " \t\r") {
		return nil, "", false
	}
	// A further comment on the line is no reason.
	rest, _, _ = strings.Cut(rest, " // ")
	fields := strings.Fields(rest)
	list := ""
	for len(fields) > 0 && (list == "" || strings.HasSuffix(list, ",") || strings.HasPrefix(fields[0], ",")) {
		list, fields = list+fields[0], fields[1:]
	}
	rules = strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	return rules, strings.Join(fields, " "), true
}

// nearMiss matches the tool's name before a colon and a word, or before another tool's word for a suppression.
var nearMiss = regexp.MustCompile(`(?i)^/[/*] *(tenn?ant[- ]?vet(:\w| ?[-: ] ?(allow|ignore|disable|skip|nolint)\b)|lint:ignore +tenantvet\b)`)

// isNearMiss reports whether a comment that is no suppression is meant as one.
func isNearMiss(comment string) bool {
	const longestStart = 40
	return strings.Contains(strings.ToLower(comment[:min(len(comment), longestStart)]), "vet") && nearMiss.MatchString(comment)
}

func (l *lowerer) readAllows(file *ast.File) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			rules, reason, ok := parseAllow(comment.Text)
			if !ok && !isNearMiss(comment.Text) {
				continue
			}
			allow := ir.Allow{Pos: l.pos(comment.Pos()), Text: comment.Text, Start: 1, Rules: rules, Reason: reason, WholePackage: comment.Pos() < file.Package}
			allow.From, allow.To, allow.NearMiss = allow.Pos.Line, allow.Pos.Line, !ok
			l.extend(&allow, file, comment.Pos(), l.pos(group.End()).Line+1)
			l.out.Allows = append(l.out.Allows, allow)
		}
	}
}

// extend makes a suppression cover the statement that it follows on its line,
// or else what starts on the line below its comment.
func (l *lowerer) extend(allow *ir.Allow, file *ast.File, comment token.Pos, below int32) {
	var beside, under ast.Node
	trailing := false
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n.(type) {
		case nil, *ast.CommentGroup:
			return false
		}
		first, last := l.pos(n.Pos()).Line, l.pos(n.End()).Line
		if last < allow.Pos.Line || first > below {
			return false
		}
		if decl, ok := n.(*ast.FuncDecl); ok {
			if fn, ok := l.Info.Defs[decl.Name].(*types.Func); ok {
				allow.Func = display(fn)
			}
		}
		trailing = trailing || n.Pos() < comment && (first == allow.Pos.Line || last == allow.Pos.Line)
		switch n.(type) {
		case *ast.AssignStmt, *ast.ExprStmt, *ast.ReturnStmt, *ast.FuncDecl:
			if beside == nil && first == allow.Pos.Line {
				beside = n
			}
		}
		if under == nil && first == below {
			under = n
		}
		block, isBlock := n.(*ast.BlockStmt)
		if isBlock {
			inspectLines(l, block.List, allow.Pos.Line, below, visit)
		}
		return !isBlock
	}
	inspectLines(l, file.Decls, allow.Pos.Line, below, visit)
	if trailing {
		allow.Start = allow.Pos.Column
	}
	switch {
	case trailing && beside != nil:
		allow.To = l.pos(beside.End()).Line
	case trailing:
	case under != nil:
		allow.To = l.pos(under.End()).Line
	}
}

// inspectLines inspects those of some consecutive nodes that touch a range of lines.
func inspectLines[N ast.Node](l *lowerer, nodes []N, from, to int32, visit func(ast.Node) bool) {
	first := sort.Search(len(nodes), func(i int) bool { return l.pos(nodes[i].End()).Line >= from })
	for _, n := range nodes[first:] {
		if l.pos(n.Pos()).Line > to {
			return
		}
		ast.Inspect(n, visit)
	}
}
