package engine

import (
	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// judged is what is kept of a function after it was judged.
type judged struct {
	pkg        *ir.Package
	fn         *ir.Func
	judgements []*judgement
	routes     []eval.Route
	failure    string
}

// A judgement is what one function can say of one access, made there or by a
// callee. The judgements of an access form a tree, with its callers' as children.
type judgement struct {
	in  *judged
	pos ir.Pos
	// own is set where the access is made, or where its filter becomes readable.
	own bool
	// from is the callee's judgement, and trail the way from there to the access.
	from  ir.Point
	trail []string

	store           ir.Store
	action, subject string
	// verdict is empty for what turned out to be no access to tenant data.
	verdict finding.Verdict
	reason  string
	defect  *defect
	problem string
	allow   *ir.Allow

	hand    eval.Hand
	handPos ir.Pos
	// delegates is set if the function only wraps the access, so that its callers make it.
	delegates bool
	// ifInHand is the defect of an access in a function that has only a bare
	// context, should that turn out to hold a tenant.
	ifInHand     *defect
	byPrimaryKey bool
	// givesTenant is set if it is only about the tenant that a scoped access is given.
	givesTenant bool
	// twin is the access to the same key that carries the finding for both.
	twin *judgement
	// fromContext is set if the access is scoped by the tenant of a context.
	fromContext bool
	family      *family

	parent   *judgement
	children []*judgement
	settled  *outcome
}

// A defect is a finding before it is worded.
type defect struct {
	rule rule.Name
	rule.Defect
	// strict is set if it is a finding only under strict.
	strict bool
	held   hold
	// once holds names for the mistake. Defects of a package that share one are one finding.
	once []string
	// input is what the client chose, which middleware may have checked.
	input *ir.Term
}

// hold says whose callers can withdraw a defect, by all settling the access.
type hold uint8

const (
	notHeld hold = iota
	heldIfPrivate
	held // by its callers in the same package, even if it is exported
	// heldByAny is for a filter on a parameter of no telling name. One caller
	// that passes a tenant there shows that the function only wraps the access.
	heldByAny
)

func (j *judgement) scoped(reason string) { j.verdict, j.reason = finding.Scoped, reason }
func (j *judgement) exempt(reason string) { j.verdict, j.reason = finding.Exempt, reason }
func (j *judgement) unknown(reason string) {
	j.verdict, j.reason = finding.Unknown, reason
}

// flag gives the judgement a defect, unless it has one that is reported sooner.
func (j *judgement) flag(d *defect) {
	if d != nil && (j.defect == nil || d.precedes(j.defect)) {
		j.defect = d
	}
}

func (d *defect) precedes(other *defect) bool {
	if d.strict != other.strict {
		return other.strict
	}
	return d.rule.Rank() < other.rule.Rank()
}

// fails reports whether the judgement is a finding by default.
func (j *judgement) fails() bool { return j.defect != nil && !j.defect.strict }

// reportedBelow reports whether the access has a finding here or nearer to where it is made.
func (j *judgement) reportedBelow() bool {
	const maxDepth = 32 // recursion makes cycles
	for n := 0; j != nil && n < maxDepth; j, n = j.parent, n+1 {
		if j.fails() {
			return true
		}
	}
	return false
}

// A family is the entries of a cache whose keys start alike.
type family struct {
	name string
	// byTenant is set for a write whose key has the tenant, and restricted for
	// one whose value a tenant restricted.
	byTenant, restricted bool
	// ifByTenant and ifRestricted are a read's defects if its family has such a write.
	ifByTenant, ifRestricted *defect
}
