package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func (j *judge) result(functions []*eval.Function) *finding.Result {
	out := new(finding.Result)
	j.listFindings(out)
	j.listAccesses(out)
	j.listFailures(out, functions)
	j.listDismissed(out)
	byFunction := map[string][]*entry{}
	for _, e := range j.entries {
		byFunction[e.Func.Name] = append(byFunction[e.Func.Name], e)
	}
	for _, pkg := range j.pkgs {
		if !pkg.ForTests {
			j.signatures(out, pkg, byFunction)
			j.directives(out, pkg)
		}
	}
	for _, list := range [][]finding.Finding{out.Findings, out.StrictOnly} {
		slices.SortStableFunc(list, func(a, b finding.Finding) int { return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Rule, b.Rule)) })
	}
	slices.SortFunc(out.Accesses, func(a, b finding.Access) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Function, b.Function), cmp.Compare(a.Store, b.Store))
	})
	slices.SortStableFunc(out.Suppressions, func(a, b finding.Suppression) int { return a.Pos.Compare(b.Pos) })
	slices.SortFunc(out.Problems, func(a, b finding.Problem) int { return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Reason, b.Reason)) })
	slices.SortFunc(out.Hints, func(a, b finding.Hint) int { return a.Pos.Compare(b.Pos) })
	out.Problems = slices.Compact(out.Problems)
	return out
}

// reports says whether a rule has findings at a position, in any mode.
func (p *Project) reports(name rule.Name, at finding.Position) bool {
	return p.config.Rules.Runs(name) && at.File != "" && !p.config.Excludes(at.File)
}

// withholds reports whether this run leaves out a finding that only strict may have.
func (p *Project) withholds(strict bool) bool { return strict && !p.config.Strict }

// listFindings reports each cause once, and shows one finding on a line.
func (j *judge) listFindings(out *finding.Result) {
	type line struct {
		file   string
		number int
	}
	byLine := map[line][]*charge{}
	for _, c := range j.joinWithoutSignIn(j.separateCauses()) {
		// Strict adds nothing to an access that has a finding of its own anyway.
		c.settlements = slices.DeleteFunc(c.settlements, func(s settlement) bool {
			isCovered := c.strict && s.at != nil && s.entry.verdict == finding.Unscoped && s.kind == rule.Unproved
			return isCovered || !j.reports(c.rule, s.place.position())
		})
		if len(c.settlements) > 0 {
			slices.SortStableFunc(c.settlements, compareSettlements)
			at := c.settlements[0].place.position()
			byLine[line{at.File, at.Line}] = append(byLine[line{at.File, at.Line}], c)
		}
	}
	for _, charges := range byLine {
		slices.SortStableFunc(charges, func(a, b *charge) int {
			return cmp.Or(compareBools(a.strict, b.strict), compareBools(a.settlements[0].isAdvice, b.settlements[0].isAdvice),
				cmp.Compare(a.rule.Rank(), b.rule.Rank()), compareSettlements(a.settlements[0], b.settlements[0]))
		})
		if j.withholds(charges[0].strict) {
			out.StrictOnly = append(out.StrictOnly, identityOf(charges))
		} else {
			out.Findings = append(out.Findings, j.findingOf(charges))
		}
	}
}

// separateCauses returns the causes. A statement that others rightly use as it is
// cannot be mended for its callers, so each call of it is a mistake of its own.
// Many such calls show that the statement is at fault after all.
func (j *judge) separateCauses() (all []*charge) {
	const many = 5
	for _, c := range j.charges {
		if first := c.settlements[0]; first.at == nil || c.at != first.at.spot() || !first.entry.servesOthers {
			all = append(all, c)
			continue
		}
		byCall, first := map[place]*charge{}, len(all)
		for _, s := range c.settlements {
			if byCall[s.call] == nil {
				byCall[s.call] = &charge{cause: c.cause}
				all = append(all, byCall[s.call])
			}
			byCall[s.call].settlements = append(byCall[s.call].settlements, s)
		}
		if len(byCall) >= many {
			all = append(all[:first], c)
		}
	}
	return all
}

// joinWithoutSignIn makes one cause of the many handlers that take the client's
// word for its tenant, in a program that has no other to compare it with.
func (j *judge) joinWithoutSignIn(all []*charge) []*charge {
	const many = 5
	takesClientsWord := func(c *charge) bool { return !c.strict && c.settlements[0].takesClientsWord }
	others := slices.DeleteFunc(slices.Clone(all), takesClientsWord)
	if j.signsIn || len(all)-len(others) < many {
		return all
	}
	joined := &charge{cause: cause{rule: rule.Untrusted}, handlers: len(all) - len(others)}
	for _, c := range all {
		if takesClientsWord(c) {
			joined.settlements = append(joined.settlements, c.settlements...)
		}
	}
	return append(others, joined)
}

func compareSettlements(a, b settlement) int {
	order := cmp.Or(compareBools(a.onlyFollows, b.onlyFollows), a.place.position().Compare(b.place.position()), cmp.Compare(a.kind, b.kind), cmp.Compare(a.defect.Subject, b.defect.Subject))
	if order != 0 || a.at == nil || b.at == nil {
		return cmp.Or(order, cmp.Compare(a.message, b.message))
	}
	return cmp.Or(a.at.position().Compare(b.at.position()), cmp.Compare(a.message, b.message))
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// identityOf returns what a baseline needs of the finding of a line.
func identityOf(charges []*charge) finding.Finding {
	first := charges[0].settlements[0]
	f := finding.Finding{
		Rule: first.rule, Pos: first.place.position(), Package: first.place.Package.Path,
		Function: first.place.Func.Display, Kind: first.defect.Kind, Subject: first.defect.Subject,
	}
	seen := map[finding.Cover]bool{}
	cover := func(s settlement, at place, settled bool) {
		c := finding.Cover{Package: at.Package.Path, Function: at.Func.Display, Subject: s.defect.Subject, IsTable: s.isOnTable, Settled: settled}
		if !seen[c] && (settled || len(f.Covers) < budget.Facts) {
			seen[c], f.Covers = true, append(f.Covers, c)
		}
	}
	for _, c := range charges {
		for _, s := range c.settlements {
			cover(s, s.place, true)
			for _, at := range s.places() {
				cover(s, at, false)
			}
		}
	}
	return f
}

// findingOf returns the finding of a line. It names a second mistake in the same
// statement, and the other places that mending the first settles.
func (j *judge) findingOf(charges []*charge) finding.Finding {
	first := charges[0].settlements[0]
	f := identityOf(charges)
	f.Message, f.Trace = first.message, j.steps(first.stop, first.evidence)
	if n := charges[0].handlers; n > 0 {
		f.Message += fmt.Sprintf("; no middleware signs a tenant in, and %d other places do the same", n-1)
	}
	for _, c := range charges[1:] {
		other := c.settlements[0]
		if !c.strict && other.at != nil && first.at != nil && other.place.is(other.at.place) && isAnotherMistake(first, other) {
			f.Message += "; and " + other.message
			break
		}
	}
	for _, c := range charges {
		for _, s := range c.settlements {
			if s.at != nil && c.strict == charges[0].strict && !slices.Contains(f.Accesses, s.at.position()) {
				f.Accesses = append(f.Accesses, s.at.position())
			}
		}
	}
	const maxNamed = 5
	last := f.Pos
	for _, s := range charges[0].settlements[1:min(len(charges[0].settlements), maxNamed+1)] {
		if at := s.place.position(); at.Line != last.Line || at.File != last.File {
			last, f.Trace = at, append(f.Trace, finding.Step{Role: finding.Repeat, Pos: at, Package: s.place.Package.Path, Function: s.place.Func.Display, Message: "the same edit settles this"})
		}
	}
	return f
}

// isAnotherMistake reports whether mending one settlement leaves another of the same statement.
func isAnotherMistake(first, other settlement) bool {
	isMissing := func(s settlement) bool { return s.anchor == blame.AtTenant || s.kind == rule.Escaped }
	lackTheSame := isMissing(first) && isMissing(other) && first.defect.Subject == other.defect.Subject
	return !lackTheSame && first.message != other.message
}

// places returns the functions on a settlement's way.
func (s settlement) places() []place {
	places := slices.Clone(s.route.Get().way)
	for call := range s.stop.Calls {
		if len(places) >= budget.Conjuncts {
			break
		}
		if len(call) > 0 {
			places = append(places, place(call[0]))
		}
	}
	return places
}

// listFailures lists the functions that could not be evaluated. Each is an unknown access.
func (j *judge) listFailures(out *finding.Result, functions []*eval.Function) {
	for _, f := range functions {
		if f.Failure == "" || f.Package.ForTests {
			continue
		}
		pkg, name, at := f.Package.Path, f.Func.Display, position(f.Package, f.Func.Pos)
		out.Problems = append(out.Problems, finding.Problem{Pos: at, Package: pkg, Kind: finding.BadFunction, Reason: name + ": " + f.Failure})
		access := finding.Access{Pos: at, Package: pkg, Function: name, Action: "function", Subject: name, Verdict: finding.Unknown, Reason: f.Failure}
		if allow := j.allows.at(f.Package, f.Func.Pos, []rule.Name{rule.Query}); allow != nil {
			j.used[allow], access.Verdict, access.Reason = true, finding.Exempt, "allowed: "+allow.Reason
		} else {
			access.Cause, access.Remedy = finding.Lost, "split the function, or write //tenantvet:allow query REASON above it"
			defect := rule.Defect{Kind: rule.Unproved, Action: "function " + name, Column: j.world.Words.Word(ir.Outer)}
			j.add(out, rule.Query, true, defect, place{Package: f.Package, Pos: f.Func.Pos}, name, nil)
		}
		out.Accesses = append(out.Accesses, access)
	}
}

// add reports a finding that is about no access.
func (j *judge) add(out *finding.Result, name rule.Name, strict bool, d rule.Defect, at place, function string, fix *finding.Fix) {
	f := finding.Finding{
		Rule: name, Pos: at.position(), Message: rules.Wording(name)(d.Printable()),
		Package: at.Package.Path, Function: function, Kind: d.Kind, Subject: d.Subject, Fix: fix,
	}
	switch {
	case !j.reports(name, f.Pos):
	case j.withholds(strict):
		out.StrictOnly = append(out.StrictOnly, f)
	default:
		out.Findings = append(out.Findings, f)
	}
}

// signatures reports the methods of stores that can be called without a tenant.
func (j *judge) signatures(out *finding.Result, pkg *ir.Package, accesses map[string][]*entry) {
	for _, m := range pkg.StoreAPI {
		// A suppression keeps the method's accesses its own, so their verdicts cannot say whether it is needed.
		if allow := j.allows.at(pkg, m.Pos, []rule.Name{rule.Signature}); allow != nil {
			j.used[allow] = true
			continue
		}
		if m.Optional == "" && slices.ContainsFunc(accesses[m.Func], func(e *entry) bool {
			return e.fromContext || e.verdict == finding.Unscoped || e.verdict == finding.Exempt
		}) {
			continue // it takes the tenant from its context, or its body has the finding
		}
		d := rule.Defect{Kind: rule.TenantAbsent, Subject: m.Display, Value: m.Optional, Column: j.world.Words.Word(ir.Outer)}
		if m.Optional != "" {
			d.Kind = rule.TenantOptional
		}
		j.add(out, rule.Signature, true, d, place{Package: pkg, Pos: m.Pos}, m.Display, nil)
	}
}
