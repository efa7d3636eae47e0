package engine

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/engine/rules"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

func (j *judge) result(pkgs []*ir.Package, evaluations []*eval.Evaluation) *finding.Result {
	out := new(finding.Result)
	j.listFindings(out)
	j.listAccesses(out)
	j.listFailures(out, evaluations)
	j.listDismissed(out, evaluations)
	byFunction := map[string][]*entry{}
	for _, e := range j.entries {
		byFunction[e.fn.Name] = append(byFunction[e.fn.Name], e)
	}
	for _, pkg := range pkgs {
		if !pkg.ForTests {
			j.signatures(out, pkg, byFunction)
			j.directives(out, pkg)
		}
	}
	for _, list := range [][]finding.Finding{out.Findings, out.StrictOnly} {
		slices.SortStableFunc(list, func(a, b finding.Finding) int { return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Rule, b.Rule)) })
	}
	slices.SortFunc(out.Accesses, func(a, b finding.Access) int { return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Subject, b.Subject)) })
	slices.SortStableFunc(out.Suppressions, func(a, b finding.Suppression) int { return a.Pos.Compare(b.Pos) })
	slices.SortFunc(out.Problems, func(a, b finding.Problem) int { return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Reason, b.Reason)) })
	slices.SortFunc(out.Hints, func(a, b finding.Hint) int { return a.Pos.Compare(b.Pos) })
	out.Problems = slices.Compact(out.Problems)
	return out
}

func position(pkg *ir.Package, pos ir.Pos) finding.Position {
	if pos.Line == 0 {
		return finding.Position{}
	}
	return finding.Position{File: pkg.Files[pos.File], Line: int(pos.Line), Column: int(pos.Column)}
}

func (p place) position() finding.Position { return position(p.pkg, p.pos) }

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
		c.obligations = slices.DeleteFunc(c.obligations, func(o obligation) bool {
			isCovered := c.strict && o.at != nil && o.at.verdict == finding.Unscoped && o.fault.Kind == rule.Unproved
			return isCovered || !j.reports(c.rule, o.place.position())
		})
		if len(c.obligations) > 0 {
			slices.SortStableFunc(c.obligations, compareObligations)
			at := c.obligations[0].place.position()
			byLine[line{at.File, at.Line}] = append(byLine[line{at.File, at.Line}], c)
		}
	}
	for _, charges := range byLine {
		slices.SortStableFunc(charges, func(a, b *charge) int {
			return cmp.Or(compareBools(a.strict, b.strict), compareBools(a.obligations[0].advice, b.obligations[0].advice),
				cmp.Compare(a.rule.Rank(), b.rule.Rank()), compareObligations(a.obligations[0], b.obligations[0]))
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
		if first := c.obligations[0]; first.at == nil || c.at != first.at.place || !first.at.servesOthers {
			all = append(all, c)
			continue
		}
		byCall, first := map[place]*charge{}, len(all)
		for _, o := range c.obligations {
			call := cmp.Or(o.trail.beforeLast(), &step{place: o.place}).place
			if byCall[call] == nil {
				byCall[call] = &charge{cause: c.cause}
				all = append(all, byCall[call])
			}
			byCall[call].obligations = append(byCall[call].obligations, o)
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
	takesClientsWord := func(c *charge) bool {
		f := c.obligations[0].fault
		return !c.strict && f.Kind == rule.ClientTenant && facts.OriginOf(f.Value) != ir.FromModel
	}
	others := slices.DeleteFunc(slices.Clone(all), takesClientsWord)
	if j.signsIn || len(all)-len(others) < many {
		return all
	}
	joined := &charge{cause: cause{rule: rule.Untrusted}, handlers: len(all) - len(others)}
	for _, c := range all {
		if takesClientsWord(c) {
			joined.obligations = append(joined.obligations, c.obligations...)
		}
	}
	return append(others, joined)
}

func compareObligations(a, b obligation) int {
	order := cmp.Or(compareBools(a.onlyFollows(), b.onlyFollows()), a.place.position().Compare(b.place.position()), cmp.Compare(a.fault.Kind, b.fault.Kind), cmp.Compare(a.defect.Subject, b.defect.Subject))
	if order != 0 || a.at == nil || b.at == nil {
		return cmp.Or(order, cmp.Compare(message(a), message(b)))
	}
	return cmp.Or(a.at.position().Compare(b.at.position()), cmp.Compare(message(a), message(b)))
}

// onlyFollows reports whether a statement has its tenant, and is wrong only because that is from a row which nobody checked.
func (o obligation) onlyFollows() bool {
	return o.fault.Kind == rule.ClientID && o.access.Written.Filter != nil && facts.HasTenant(o.access.Written)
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
	first := charges[0].obligations[0]
	f := finding.Finding{
		Rule: first.rule, Pos: first.place.position(), Package: first.place.pkg.Path,
		Function: first.place.fn.Display, Kind: first.defect.Kind, Subject: first.defect.Subject,
	}
	seen := map[finding.Cover]bool{}
	cover := func(o obligation, at place, settled bool) {
		site := o.access.Site
		isTable := site.Store == ir.Table && o.at != nil && !site.Is(ir.BySignature|ir.Variable)
		c := finding.Cover{Package: at.pkg.Path, Function: at.fn.Display, Subject: o.defect.Subject, IsTable: isTable, Settled: settled}
		if !seen[c] && (settled || len(f.Covers) < budget.Facts) {
			seen[c], f.Covers = true, append(f.Covers, c)
		}
	}
	for _, c := range charges {
		for _, o := range c.obligations {
			cover(o, o.place, true)
			for _, at := range o.places() {
				cover(o, at, false)
			}
		}
	}
	return f
}

// findingOf returns the finding of a line. It names a second mistake in the same
// statement, and the other places that mending the first settles.
func (j *judge) findingOf(charges []*charge) finding.Finding {
	first := charges[0].obligations[0]
	f := identityOf(charges)
	f.Message, f.Trace = message(first), j.stepsOf(first)
	if n := charges[0].handlers; n > 0 {
		f.Message += fmt.Sprintf("; no middleware signs a tenant in, and %d other places do the same", n-1)
	}
	for _, c := range charges[1:] {
		other := c.obligations[0]
		if !c.strict && other.at != nil && first.at != nil && other.place == other.at.place && isAnotherMistake(first, other) {
			f.Message += "; and " + message(other)
			break
		}
	}
	for _, c := range charges {
		for _, o := range c.obligations {
			if o.at != nil && c.strict == charges[0].strict && !slices.Contains(f.Accesses, o.at.position()) {
				f.Accesses = append(f.Accesses, o.at.position())
			}
		}
	}
	const maxNamed = 5
	last := f.Pos
	for _, o := range charges[0].obligations[1:min(len(charges[0].obligations), maxNamed+1)] {
		if at := o.place.position(); at.Line != last.Line || at.File != last.File {
			last, f.Trace = at, append(f.Trace, finding.Step{Role: finding.Repeat, Pos: at, Package: o.place.pkg.Path, Function: o.place.fn.Display, Message: "the same edit settles this"})
		}
	}
	return f
}

// isAnotherMistake reports whether mending one obligation leaves another of the same statement.
func isAnotherMistake(first, other obligation) bool {
	isMissing := func(o obligation) bool { return o.fault.At == blame.AtTenant || o.fault.Kind == rule.Escaped }
	lackTheSame := isMissing(first) && isMissing(other) && first.defect.Subject == other.defect.Subject
	return !lackTheSame && message(first) != message(other)
}

// places returns the functions on an obligation's way.
func (o obligation) places() (places []place) {
	for s := o.trail; s != nil; s = s.below {
		places = append(places, s.place)
	}
	for s := o.visit.Stack; s != nil && len(places) < budget.Conjuncts; s = s.Caller {
		if s.Frame.Package != nil {
			places = append(places, placeOf(s.Frame, s.Pos))
		}
	}
	return places
}

// listFailures lists the functions that could not be evaluated. Each is an unknown access.
func (j *judge) listFailures(out *finding.Result, evaluations []*eval.Evaluation) {
	for _, ev := range evaluations {
		if ev.Failure == "" || ev.Package.ForTests {
			continue
		}
		pkg, name, at := ev.Package.Path, ev.Func.Display, position(ev.Package, ev.Func.Pos)
		out.Problems = append(out.Problems, finding.Problem{Pos: at, Package: pkg, Kind: finding.BadFunction, Reason: name + ": " + ev.Failure})
		access := finding.Access{Pos: at, Package: pkg, Function: name, Action: "function", Subject: name, Verdict: finding.Unknown, Reason: ev.Failure}
		if allow := j.allows.at(ev.Package, ev.Func.Pos, []rule.Name{rule.Query}); allow != nil {
			j.used[allow], access.Verdict, access.Reason = true, finding.Exempt, "allowed: "+allow.Reason
		} else {
			access.Cause, access.Remedy = finding.Lost, "split the function, or write //tenantvet:allow query REASON above it"
			defect := rule.Defect{Kind: rule.Unproved, Action: "function " + name, Column: j.world.Words.Word(ir.Outer)}
			j.add(out, rule.Query, true, defect, place{pkg: ev.Package, pos: ev.Func.Pos}, name, nil)
		}
		out.Accesses = append(out.Accesses, access)
	}
}

// add reports a finding that is about no access.
func (j *judge) add(out *finding.Result, name rule.Name, strict bool, d rule.Defect, at place, function string, fix *finding.Fix) {
	f := finding.Finding{
		Rule: name, Pos: at.position(), Message: rules.Wording(name)(d.Printable()),
		Package: at.pkg.Path, Function: function, Kind: d.Kind, Subject: d.Subject, Fix: fix,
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
		j.add(out, rule.Signature, true, d, place{pkg: pkg, pos: m.Pos}, m.Display, nil)
	}
}
