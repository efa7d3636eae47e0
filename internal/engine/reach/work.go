package reach

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/eval"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// findWork marks the functions with an event that matters, and all their callers, and says what they demand.
func (p *program) findWork() {
	callers := map[*function][]*function{}
	for _, each := range p.Functions {
		f := p.function(each)
		for _, step := range f.steps {
			for _, callee := range step.callees {
				callers[p.function(callee)] = append(callers[p.function(callee)], f)
			}
		}
	}
	p.markLeadingTo(callers, func(f *function) *bool { return &f.busy }, func(s *step) bool { return s.kind == access })
	p.markLeadingTo(callers, func(f *function) *bool { return &f.weighty }, func(s *step) bool { return s.kind != wrappedAccess && s.isWeighty })
	// What a recursion demands depends on where it is entered, so that is not left to the walk.
	for _, each := range p.Functions {
		if f := p.function(each); f.busy {
			p.demandOf(f)
		}
	}
}

// markLeadingTo marks the functions with work that is wanted, and all their callers.
func (p *program) markLeadingTo(callers map[*function][]*function, mark func(*function) *bool, wanted func(*step) bool) {
	var queue []*function
	for _, each := range p.Functions {
		f := p.function(each)
		for i := 0; i < len(f.steps) && !*mark(f); i++ {
			if wanted(&f.steps[i]) && p.isWork(f, i) {
				*mark(f), queue = true, append(queue, f)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, caller := range callers[queue[0]] {
			if !*mark(caller) {
				*mark(caller), queue = true, append(queue, caller)
			}
		}
	}
}

// isWork reports whether an event matters, or leads to some that do.
func (p *program) isWork(f *function, event int) bool {
	switch step := &f.steps[event]; step.kind {
	case routing:
		return false
	case call:
		return slices.ContainsFunc(step.callees, func(callee *eval.Function) bool { return p.function(callee).busy })
	}
	if f.matters == nil {
		f.matters = p.judge.Matters(f.Function)
	}
	return f.matters[event]
}

// workOf returns the numbers of such events.
func (p *program) workOf(f *function) []int {
	if f.work == nil {
		f.work = []int{}
		for event := range f.steps {
			if p.isWork(f, event) {
				f.work = append(f.work, event)
			}
		}
	}
	return f.work
}

// stampOf identifies all that the visits of a function, and their judging, read of it and of its callees.
func (p *program) stampOf(f *function) uint64 {
	if f.stamp == 0 {
		f.stamp = ir.Mix(f.Digest, p.Salt)
		for _, event := range p.workOf(f) {
			for _, each := range f.steps[event].callees {
				callee := p.function(each)
				if f.stamp = ir.Mix(ir.Mix(f.stamp, callee.Face()), ir.Bits(callee.busy, callee.weighty, callee.guardsOthers)); callee.busy {
					f.stamp = ir.Mix(f.stamp, p.demandOf(callee).digest)
				}
			}
		}
	}
	return f.stamp
}
