package engine

import (
	"slices"
	"strings"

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
	return !unknown && allow.Reason != ""
}

// allowAt returns the narrowest valid suppression of one of the rules that covers a position.
func allowAt(pkg *ir.Package, pos ir.Pos, rules ...rule.Name) *ir.Allow {
	var found *ir.Allow
	for i := range pkg.Allows {
		allow := &pkg.Allows[i]
		covers := allow.WholePackage || allow.Pos.File == pos.File && allow.From <= pos.Line && pos.Line <= allow.To
		if covers && isValid(allow) && slices.ContainsFunc(rules, func(r rule.Name) bool { return slices.Contains(allow.Rules, string(r)) }) &&
			(found == nil || !allow.WholePackage && (found.WholePackage || allow.From > found.From)) {
			found = allow
		}
	}
	return found
}

// directives judges a package's suppressions. Whether one is used shows only in a whole module.
func (r *reporter) directives(wholeModule bool) {
	for i := range r.pkg.Allows {
		allow := &r.pkg.Allows[i]
		d := &defect{rule: rule.Directive, Defect: rule.Defect{Subject: strings.Join(allow.Rules, ",")}}
		var fix *finding.Fix
		switch name, unknown := unknownRule(allow); {
		case unknown:
			d.Kind, d.Value, d.Source = rule.UnknownRule, name, string(rule.Nearest(name))
			fix = r.respell(allow, name, d.Source)
		case allow.Reason == "":
			d.Kind = rule.NoReason
		default:
			s := finding.Suppression{Pos: r.position(allow.Pos), Reason: allow.Reason, Used: r.used[allow]}
			for _, name := range allow.Rules {
				s.Rules = append(s.Rules, rule.Name(name))
			}
			r.out.Suppressions = append(r.out.Suppressions, s)
			if s.Used || !wholeModule || slices.ContainsFunc(s.Rules, func(name rule.Name) bool { return !r.config.Rules.Runs(name) }) {
				continue
			}
			d.Kind, fix = rule.Unused, r.remove(allow)
		}
		r.add(d, allow.Pos, allow.Func, nil, fix)
	}
}

// respell returns the fix for a rule's name that is one slip away from a real one.
func (r *reporter) respell(allow *ir.Allow, wrong, right string) *finding.Fix {
	const prefix = len("//tenantvet:allow")
	offset := strings.Index(allow.Text[prefix:], wrong)
	if right == "" || wrong == "" || offset < 0 {
		return nil
	}
	start := r.position(allow.Pos)
	start.Column += prefix + offset
	end := start
	end.Column += len(wrong)
	return &finding.Fix{Message: "write " + right, Edits: []finding.Edit{{Start: start, End: end, Text: right}}}
}

func (r *reporter) remove(allow *ir.Allow) *finding.Fix {
	start, end := r.position(allow.Pos), r.position(allow.Pos)
	end.Column += len(strings.TrimRight(allow.Text, "\r"))
	if allow.Start == 1 {
		start.Column, end.Line, end.Column = 1, end.Line+1, 1
	}
	return &finding.Fix{Message: "remove the suppression", Edits: []finding.Edit{{Start: start, End: end}}}
}
