package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// A reporter turns one package's judgements into results.
type reporter struct {
	*analysis
	pkg  *ir.Package
	out  *finding.Result
	used map[*ir.Allow]bool
}

func (a *analysis) result(wholeModule bool) *finding.Result {
	out := new(finding.Result)
	for _, pkg := range a.packages {
		if pkg.ForTests {
			continue
		}
		r := &reporter{analysis: a, pkg: pkg, out: out, used: map[*ir.Allow]bool{}}
		judgements := a.judgementsOf(pkg)
		slices.SortStableFunc(judgements, func(x, y *judgement) int { return r.position(x.pos).Compare(r.position(y.pos)) })
		r.findings(judgements)
		r.signatures()
		r.accesses(judgements)
		r.problems(judgements)
		r.directives(wholeModule)
	}
	slices.SortStableFunc(out.Findings, func(x, y finding.Finding) int { return x.Pos.Compare(y.Pos) })
	slices.SortStableFunc(out.Accesses, func(x, y finding.Access) int { return x.Pos.Compare(y.Pos) })
	slices.SortStableFunc(out.Suppressions, func(x, y finding.Suppression) int { return x.Pos.Compare(y.Pos) })
	slices.SortStableFunc(out.Problems, func(x, y finding.Problem) int { return x.Pos.Compare(y.Pos) })
	return out
}

func position(pkg *ir.Package, pos ir.Pos) finding.Position {
	if pos.Line == 0 {
		return finding.Position{}
	}
	return finding.Position{File: pkg.Files[pos.File], Line: int(pos.Line), Column: int(pos.Column)}
}

func (r *reporter) position(pos ir.Pos) finding.Position { return position(r.pkg, pos) }

// active reports whether a defect is a finding in this run.
func (a *analysis) active(d *defect) bool {
	_, runs := a.rules[d.rule]
	return runs && (!d.strict || a.config.Strict)
}

// findings reports one finding for each line and for each mistake, under the most specific rule.
func (r *reporter) findings(judgements []*judgement) {
	type line struct{ file, line int32 }
	var lines []line
	best := map[line]*judgement{}
	seen := map[string]bool{}
	for _, j := range judgements {
		if j.allow != nil {
			r.used[j.allow] = true
		}
		d := j.defect
		if d == nil || !r.active(d) {
			continue
		}
		repeated := false
		for _, name := range d.once {
			name = fmt.Sprint(d.rule, d.strict, name)
			repeated, seen[name] = repeated || seen[name], true
		}
		if repeated {
			continue
		}
		at := line{j.nearest().pos.File, j.nearest().pos.Line}
		if best[at] == nil {
			lines = append(lines, at)
		}
		if best[at] == nil || d.precedes(best[at].defect) {
			best[at] = j
		}
	}
	for _, at := range lines {
		j, d := best[at], *best[at].defect
		here := j.nearest()
		if here != j {
			d.Tenant, d.Via = here.hand.Name, ""
		}
		r.add(&d, here.pos, here.in.fn.Display, trace(j), nil)
	}
}

func (r *reporter) add(d *defect, pos ir.Pos, function string, steps []finding.Step, fix *finding.Fix) {
	at := r.position(pos)
	if !r.active(d) || at.File == "" || r.config.Excludes(at.File) {
		return
	}
	r.out.Findings = append(r.out.Findings, finding.Finding{
		Rule: d.rule, Pos: at, Message: r.rules[d.rule].Word(d.Printable()),
		Package: r.pkg.Path, Function: function, Kind: d.Kind, Subject: d.Subject, Trace: steps, Fix: fix,
	})
}

// trace returns the steps from the tenant to the access.
func trace(j *judgement) []finding.Step {
	var steps []finding.Step
	step := func(at *judgement, pos ir.Pos, message string) {
		steps = append(steps, finding.Step{Pos: position(at.in.pkg, pos), Package: at.in.pkg.Path, Function: at.in.fn.Display, Message: message})
	}
	what := strings.TrimSuffix(j.action+" of "+j.subject, " of ")
	if j.hand.Source != eval.NoHand {
		step(j, j.handPos, cmp.Or(j.hand.Name, "a tenant")+" is in hand")
	}
	at := j
	for i := 0; at != nil; i++ {
		if len(at.trail) == 0 {
			step(at, at.pos, what)
			return steps
		}
		_, callee, _ := strings.Cut(at.trail[0], " ")
		step(at, at.pos, at.in.fn.Display+" calls "+callee)
		const maxSteps = 12
		if at.parent == nil || i == maxSteps {
			break
		}
		at = at.parent
	}
	for i, name := range at.trail {
		pkg, function, _ := strings.Cut(name, " ")
		message := "through " + function
		if i == len(at.trail)-1 {
			message = what + " in " + function
		}
		steps = append(steps, finding.Step{Package: pkg, Function: function, Message: message})
	}
	return steps
}

// signatures reports the methods of stores that can be called without a tenant.
func (r *reporter) signatures() {
	for _, m := range r.pkg.StoreAPI {
		f := r.functions[m.Func]
		if m.Optional == "" && f != nil && slices.ContainsFunc(f.judgements, func(j *judgement) bool { return j.fromContext || j.fails() || j.allow != nil }) {
			continue // it takes the tenant from its context, or its body has the finding
		}
		d := &defect{rule: rule.Signature, strict: true, Defect: rule.Defect{Kind: rule.TenantAbsent, Subject: m.Display, Value: m.Optional, Column: r.world.Words.Word(ir.Outer)}}
		if m.Optional != "" {
			d.Kind = rule.TenantOptional
		}
		if allow := allowAt(r.pkg, m.Pos, rule.Signature); allow != nil {
			r.used[allow] = true
		} else {
			r.add(d, m.Pos, m.Display, nil, nil)
		}
	}
}

func (r *reporter) problems(judgements []*judgement) {
	seen := map[ir.Pos]bool{}
	for _, j := range judgements {
		if j.problem != "" && !seen[j.pos] {
			seen[j.pos] = true
			r.out.Problems = append(r.out.Problems, finding.Problem{Pos: r.position(j.pos), Package: r.pkg.Path, Kind: finding.BadStatement, Reason: j.problem})
		}
	}
	for _, fn := range r.pkg.Funcs {
		if f := r.functions[fn.Name]; f != nil && f.failure != "" || fn.Failure != "" {
			reason := fn.Failure
			if f != nil {
				reason = f.failure
			}
			at := r.position(fn.Pos)
			r.out.Problems = append(r.out.Problems, finding.Problem{Pos: at, Package: r.pkg.Path, Kind: finding.BadFunction, Reason: fn.Display + ": " + reason})
			r.out.Accesses = append(r.out.Accesses, finding.Access{
				Pos: at, Package: r.pkg.Path, Function: fn.Display, Action: "function", Subject: fn.Display, Verdict: finding.Unknown, Reason: reason,
			})
		}
	}
}
