package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// unknownRule returns the first name in a suppression that is no rule's.
func unknownRule(allow *ir.Allow) (string, bool) {
	i := slices.IndexFunc(allow.Rules, func(name string) bool { return rule.Name(name).Rank() < 0 })
	if i < 0 {
		return "", len(allow.Rules) == 0
	}
	return allow.Rules[i], true
}

func isValid(allow *ir.Allow) bool {
	_, unknown := unknownRule(allow)
	return !unknown && allow.Reason != "" && !allow.NearMiss
}

// An allowIndex finds the valid suppressions that cover a line.
type allowIndex map[lineKey][]*ir.Allow

// A lineKey is a line of a package or, with a zero position, all of it.
type lineKey struct {
	pkg        *ir.Package
	file, line int32
}

func indexAllows(pkgs []*ir.Package) allowIndex {
	index := allowIndex{}
	for _, pkg := range pkgs {
		// Those that start later are narrower, and come first.
		for i := range slices.Backward(pkg.Allows) {
			switch allow := &pkg.Allows[i]; {
			case !isValid(allow):
			case allow.WholePackage:
				index[lineKey{pkg: pkg}] = append(index[lineKey{pkg: pkg}], allow)
			default:
				for line := allow.From; line <= allow.To; line++ {
					key := lineKey{pkg, allow.Pos.File, line}
					index[key] = append(index[key], allow)
				}
			}
		}
	}
	return index
}

func (index allowIndex) isEmpty() bool { return len(index) == 0 }

// covers reports whether a position has a suppression of its own.
func (index allowIndex) covers(pkg *ir.Package, pos ir.Pos) bool {
	return index[lineKey{pkg, pos.File, pos.Line}] != nil || index[lineKey{pkg: pkg}] != nil
}

// at returns the narrowest suppression of one of the rules that covers a position, or nil.
func (index allowIndex) at(pkg *ir.Package, pos ir.Pos, names []rule.Name) *ir.Allow {
	for _, key := range []lineKey{{pkg, pos.File, pos.Line}, {pkg: pkg}} {
		for _, allow := range index[key] {
			if slices.ContainsFunc(names, func(r rule.Name) bool { return slices.Contains(allow.Rules, string(r)) }) {
				return allow
			}
		}
	}
	return nil
}

// within identifies the suppressions that cover any of a function, wherever that stands.
func (index allowIndex) within(pkg *ir.Package, fn *ir.Func) (digest uint64) {
	add := func(allows []*ir.Allow, line int32) {
		for _, allow := range allows {
			digest = ir.Mix(ir.Mix(digest, ir.HashText(allow.Text)), uint64(line))
		}
	}
	switch add(index[lineKey{pkg: pkg}], 0); {
	case len(pkg.Allows) == 0:
	case fn.Lines == 0 || pkg.HasLineDirectives():
		for _, allow := range pkg.Allows {
			digest = ir.Mix(ir.Mix(digest, ir.HashText(allow.Text)), ir.Mix(uint64(allow.Pos.File), uint64(allow.From)<<32|uint64(allow.To)))
		}
	default:
		for line := range fn.Lines {
			add(index[lineKey{pkg, fn.Pos.File, fn.Pos.Line + line}], line+1)
		}
	}
	return digest
}

// A suppression is a comment, with a place and a rule by which it is found. The zero one is none.
type suppression struct {
	*ir.Allow
	at   place
	rule rule.Name
}

func (s suppression) isSet() bool { return s.Allow != nil }

// suppressionOf returns the one that lifts an obligation at a place.
func (b *background) suppressionOf(o *obligation, at place) suppression {
	if !b.allows.covers(at.Package, at.Pos) {
		return suppression{}
	}
	names := rules.Suppressing(o.rule, o.access)
	allow := b.allows.at(at.Package, at.Pos, names)
	if allow == nil {
		return suppression{}
	}
	return suppression{allow, at, names[slices.IndexFunc(names, func(name rule.Name) bool { return slices.Contains(allow.Rules, string(name)) })]}
}

// directives judges a package's suppressions.
func (j *judge) directives(out *finding.Result, pkg *ir.Package) {
	for i := range pkg.Allows {
		allow := &pkg.Allows[i]
		d := rule.Defect{Subject: strings.Join(allow.Rules, ",")}
		var fix *finding.Fix
		switch name, unknown := unknownRule(allow); {
		case allow.NearMiss:
			hint(out, pkg, allow)
			continue
		case unknown:
			d.Kind, d.Value, d.Source = rule.UnknownRule, name, string(rule.Nearest(name))
			fix = respell(pkg, allow, name, d.Source)
		case allow.Reason == "":
			d.Kind = rule.NoReason
		default:
			s := finding.Suppression{Pos: position(pkg, allow.Pos), Reason: allow.Reason, Used: j.used[allow]}
			for _, name := range allow.Rules {
				s.Rules = append(s.Rules, rule.Name(name))
			}
			out.Suppressions = append(out.Suppressions, s)
			if s.Used || slices.ContainsFunc(s.Rules, func(name rule.Name) bool { return !j.config.Rules.Runs(name) }) {
				continue
			}
			d.Kind, fix = rule.Unused, remove(pkg, allow)
		}
		j.add(out, rule.Directive, false, d, place{Package: pkg, Pos: allow.Pos}, allow.Func, fix)
	}
}

// hint points out a comment that is meant as a suppression. Only the command
// shows hints, so the findings that the comment was written for say so too.
func hint(out *finding.Result, pkg *ir.Package, allow *ir.Allow) {
	const advice = "suppresses nothing: write //tenantvet:allow RULE REASON, with no space after the slashes"
	at := position(pkg, allow.Pos)
	out.Hints = append(out.Hints, finding.Hint{Pos: at, Package: pkg.Path, Message: "this comment " + advice})
	for i, f := range out.Findings {
		if f.Pos.File == at.File && int(allow.From) <= f.Pos.Line && f.Pos.Line <= int(allow.To) && !strings.HasSuffix(f.Message, advice) {
			out.Findings[i].Message += "; its comment " + advice
		}
	}
}

// respell returns the fix for a rule's name that is one slip away from a real one.
func respell(pkg *ir.Package, allow *ir.Allow, wrong, right string) *finding.Fix {
	const prefix = len("//tenantvet:allow")
	offset := strings.Index(allow.Text[prefix:], wrong)
	if right == "" || wrong == "" || offset < 0 {
		return nil
	}
	start := position(pkg, allow.Pos)
	start.Column += prefix + offset
	end := start
	end.Column += len(wrong)
	return &finding.Fix{Message: "write " + right, Edits: []finding.Edit{{Start: start, End: end, Text: right}}}
}

func remove(pkg *ir.Package, allow *ir.Allow) *finding.Fix {
	start, end := position(pkg, allow.Pos), position(pkg, allow.Pos)
	end.Column += len(strings.TrimRight(allow.Text, "\r"))
	if allow.Start == 1 {
		start.Column, end.Line, end.Column = 1, end.Line+1, 1
	}
	return &finding.Fix{Message: "remove the suppression", Edits: []finding.Edit{{Start: start, End: end}}}
}
