package engine

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// at returns the judgement at a point, or nil if it is in a package that is known only by its facts.
func (a *analysis) at(p ir.Point) *judgement {
	if f := a.functions[p.Func]; f != nil && int(p.Index) < len(f.judgements) {
		return f.judgements[p.Index]
	}
	return nil
}

// judgementsOf returns a package's judgements in the order of its functions.
func (a *analysis) judgementsOf(pkg *ir.Package) []*judgement {
	var all []*judgement
	for _, fn := range pkg.Funcs {
		if f := a.functions[fn.Name]; f != nil && f.fn == fn {
			all = append(all, f.judgements...)
		}
	}
	return all
}

// settle decides what no single function can: what depends on an access's
// callers, on the rest of its package, or on the routes that lead to it.
func (a *analysis) settle() {
	byPackage := make([][]*judgement, len(a.packages))
	for i, pkg := range a.packages {
		byPackage[i] = a.judgementsOf(pkg)
		for _, j := range byPackage[i] {
			if parent := a.at(j.from); parent != nil && parent != j && !j.in.pkg.ForTests {
				j.parent, parent.children = parent, append(parent.children, j)
			}
		}
	}
	a.applyRoutes(slices.Concat(byPackage...))
	for _, judgements := range byPackage {
		applyFamilies(judgements)
		applyBareContexts(judgements)
		var withdrawn []*judgement
		for _, j := range judgements {
			if j.defect != nil && j.withdrawn() {
				withdrawn = append(withdrawn, j)
			}
		}
		for _, j := range withdrawn {
			j.defect = nil
		}
	}
	// One mistake is one finding, however many callers lead to it.
	var repeated []*judgement
	for _, j := range slices.Concat(byPackage...) {
		if d := j.defect; d != nil && !j.givesTenant && j.parent.reportedBelow() {
			repeated = append(repeated, j)
		}
	}
	for _, j := range repeated {
		j.defect = nil
	}
}

// withdrawn reports whether the callers have shown that a held defect is none.
func (j *judgement) withdrawn() bool {
	switch d := j.defect; d.held {
	case heldByAny:
		return j.scopedAbove(0)
	case heldIfPrivate:
		return j.in.fn.Is(ir.IsPrivate) && settledByCallers(j, d.strict, 0)
	case held:
		return settledByCallers(j, d.strict, 0)
	}
	return false
}

func (j *judgement) scopedAbove(depth int) bool {
	const maxDepth = 8
	return depth < maxDepth && slices.ContainsFunc(j.children, func(c *judgement) bool { return c.verdict == finding.Scoped || c.scopedAbove(depth+1) })
}

// callers returns the judgements that a package's other functions make of the same access.
func (j *judgement) callers() []*judgement {
	return slices.DeleteFunc(slices.Clone(j.children), func(c *judgement) bool { return c.in.pkg != j.in.pkg || c.givesTenant })
}

// settledByCallers reports whether every caller proves the access scoped, or has a finding of its own.
func settledByCallers(j *judgement, strict bool, depth int) bool {
	const maxDepth = 8
	callers := j.callers()
	return len(callers) > 0 && depth < maxDepth && !slices.ContainsFunc(callers, func(c *judgement) bool {
		switch {
		case c.verdict == finding.Scoped, c.verdict == finding.Exempt, c.verdict == "" && !c.delegates, c.fails(), c.defect != nil && strict:
			return false
		}
		return !c.in.fn.Is(ir.IsPrivate) && !c.delegates || !settledByCallers(c, strict, depth+1)
	})
}

// applyFamilies reports the reads of a cache that other functions fill with tenant data.
func applyFamilies(judgements []*judgement) {
	written := map[string]family{}
	for _, j := range judgements {
		if f := j.family; f != nil {
			w := written[f.name]
			w.byTenant, w.restricted = w.byTenant || f.byTenant, w.restricted || f.restricted && !f.byTenant
			written[f.name] = w
		}
	}
	for _, j := range judgements {
		if j.family == nil {
			continue
		}
		if w := written[j.family.name]; w.byTenant {
			j.flag(j.family.ifByTenant)
		} else if w.restricted {
			j.flag(j.family.ifRestricted)
		}
		if j.fails() && j.verdict == "" {
			j.unknown("its key lacks the tenant")
			j.delegates = false
		}
	}
}

// applyBareContexts reports the accesses by id whose bare context is shown to
// hold a tenant: by all the callers of an unexported function, or, for a primary
// key, by most of the receiver's other methods on the same table.
func applyBareContexts(judgements []*judgement) {
	type table struct{ receiver, name string }
	methods := map[table]map[string]bool{}
	tableOf := func(j *judgement) table {
		receiver, _, _ := strings.Cut(j.in.fn.Display, ".")
		return table{receiver, j.subject}
	}
	for _, j := range judgements {
		if j.own && j.store == ir.Table && j.verdict != "" && j.in.fn.Is(ir.IsMethod) && len(j.trail) <= 1 {
			t := tableOf(j)
			if methods[t] == nil {
				methods[t] = map[string]bool{}
			}
			methods[t][j.in.fn.Name] = methods[t][j.in.fn.Name] || j.fromContext || j.hand.ViaContext
		}
	}
	for _, j := range judgements {
		if j.ifInHand == nil || j.ifInHand.Kind == rule.IDOnly && j.in.fn.Is(ir.IsPrivate) && settledByCallers(j, false, 0) {
			continue
		}
		others, fromContext := len(methods[tableOf(j)])-1, 0
		for _, takes := range methods[tableOf(j)] {
			if takes {
				fromContext++
			}
		}
		callers := j.callers()
		byCallers := j.in.fn.Is(ir.IsPrivate) && len(callers) > 0 && !slices.ContainsFunc(callers, func(c *judgement) bool {
			return !c.hand.ViaContext || c.allow != nil
		})
		if byCallers || j.byPrimaryKey && 2*fromContext > others && fromContext > 0 {
			j.flag(j.ifInHand)
		}
	}
}

// nearest returns the judgement where an ownership finding belongs: the one
// nearest the access, in the same package, that has the tenant in hand.
func (j *judgement) nearest() *judgement {
	best := j
	if j.defect.Kind != rule.ClientID || j.defect.strict {
		return best
	}
	const maxDepth = 32
	for n, below := 0, j.parent; below != nil && below.in.pkg == j.in.pkg && n < maxDepth; n, below = n+1, below.parent {
		if below.hand.Source > eval.InRow {
			best = below
		}
	}
	return best
}
