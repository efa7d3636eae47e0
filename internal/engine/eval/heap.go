package eval

import (
	"iter"
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/budget"

	"github.com/tenantvet/tenantvet/internal/ir"
)

const chunkSize = 32

type chunk [chunkSize]*ir.Term

// A heap holds the objects that were written on a path. Paths share the chunks
// that neither has changed, so that branching and joining stay cheap.
type heap struct {
	chunks []*chunk
	// private tells which chunks this heap may change in place.
	private []bool
}

func (h *heap) fork() heap {
	h.private = nil
	return heap{chunks: h.chunks}
}

func (h *heap) get(object int) *ir.Term {
	if c := object / chunkSize; c < len(h.chunks) && h.chunks[c] != nil {
		return h.chunks[c][object%chunkSize]
	}
	return nil
}

func (h *heap) set(object int, content *ir.Term) {
	c := object / chunkSize
	if h.private == nil {
		h.chunks, h.private = slices.Clone(h.chunks), make([]bool, len(h.chunks), len(h.chunks)+1)
	}
	for c >= len(h.chunks) {
		h.chunks, h.private = append(h.chunks, nil), append(h.private, false)
	}
	if !h.private[c] {
		own := new(chunk)
		if h.chunks[c] != nil {
			*own = *h.chunks[c]
		}
		h.chunks[c], h.private[c] = own, true
	}
	h.chunks[c][object%chunkSize] = content
}

// differences yields the objects whose content is not the same in another heap.
func (h *heap) differences(other *heap) iter.Seq[int] {
	return func(yield func(int) bool) {
		for c := range max(len(h.chunks), len(other.chunks)) {
			if c < len(h.chunks) && c < len(other.chunks) && h.chunks[c] == other.chunks[c] {
				continue
			}
			for object := c * chunkSize; object < (c+1)*chunkSize; object++ {
				if a, b := h.get(object), other.get(object); a != b && (a == nil || b == nil || !a.Is(b)) && !yield(object) {
					return
				}
			}
		}
	}
}

// An object is a piece of memory.
type object struct {
	// initial is its content before any write. It is nil for an object that
	// exists only on the paths that made it.
	initial *ir.Term
	// external is set for parameters and package variables.
	external bool
	// keptAt is the entry of a long-lived container that points to it, or nil.
	keptAt *ir.Site
}

// A place is a term of KindRef: an object, or a step from another place.
// A step to an element has the index, if it is constant, for its second argument,
// and else its pick.
const elementStep = "[]"

func fieldPlace(owner *ir.Term, name string, mark ir.Mark) *ir.Term {
	return ir.New(ir.KindRef, uint32(mark), name, owner)
}

// addressStep leads to the same memory as its Inner, by a pointer that is known not to be nil.
const addressStep = "&"

func addressOf(ref *ir.Term) *ir.Term { return ir.New(ir.KindRef, 0, addressStep, ref) }

// pointee undoes addressOf.
func pointee(t *ir.Term) *ir.Term {
	if t.Kind == ir.KindRef && t.Text == addressStep {
		return t.Inner()
	}
	return t
}

// alloc returns a new object.
func (e *evaluator) alloc(content *ir.Term) *ir.Term {
	e.objects = append(e.objects, object{})
	e.heap.set(len(e.objects)-1, content)
	return ir.New(ir.KindRef, uint32(len(e.objects)-1), "")
}

// adopt returns the object for something that exists on every path.
func (e *evaluator) adopt(content *ir.Term) *ir.Term {
	ref, ok := e.adopted[content.Hash()]
	if !ok {
		ref = ir.New(ir.KindRef, uint32(len(e.objects)), "")
		e.objects = append(e.objects, object{initial: content, external: true})
		e.adopted[content.Hash()] = ref
	}
	return ref
}

// place returns where a pointer, map or slice refers to.
func (e *evaluator) place(t *ir.Term) *ir.Term {
	switch t = t.Untyped(); t.Kind {
	case ir.KindRef:
		return pointee(t)
	case ir.KindZero:
		return e.alloc(t)
	}
	return e.adopt(t)
}

func (e *evaluator) content(h *heap, object int) *ir.Term {
	if t := h.get(object); t != nil {
		return t
	}
	return e.objects[object].initial
}

// stored returns what is in a place, which may be another place.
func (e *evaluator) stored(h *heap, ref *ir.Term, depth int) *ir.Term {
	e.spend(1)
	if len(ref.Args) == 0 {
		if t := e.content(h, int(ref.Num)); t != nil {
			return t
		}
		return ir.Zero
	}
	return selectStep(e.followIn(h, ref.Inner(), depth), ref)
}

func selectStep(owner, step *ir.Term) *ir.Term {
	if step.Text == addressStep {
		return ir.Marked(ir.Addressed, "", owner)
	}
	if step.Text != elementStep {
		return ir.Marked(ir.Mark(step.Num), step.Text, ir.Field(owner, step.Text))
	}
	if step.Under() != nil {
		if i, ok := step.Under().Int(); ok && i >= 0 {
			return ir.At(owner, i)
		}
	}
	return ir.Picked(owner, ir.Pick(step.Num))
}

// followIn returns the value that t is or refers to. Its parts may still be places.
func (e *evaluator) followIn(h *heap, t *ir.Term, depth int) *ir.Term {
	switch {
	case !t.Has(ir.HasRef):
		return t
	case depth > budget.Indirection:
		return ir.Unknown("")
	case t.Kind == ir.KindRef:
		return e.followIn(h, e.stored(h, t, depth+1), depth+1)
	case t.Kind == ir.KindChoice && t.Size() < 200:
		return ir.Choice(t.Cond(), e.followIn(h, t.Then(), depth+1), e.followIn(h, t.Else(), depth+1))
	case t.Kind == ir.KindTyped:
		return ir.Typed(t.Num, t.Text, t.Shape(), e.followIn(h, t.Inner(), depth+1))
	case t.Kind == ir.KindMarked:
		return ir.Marked(ir.Mark(t.Num), t.Text, e.followIn(h, t.Inner(), depth+1))
	}
	return t
}

// value returns the value that t is or refers to on the current path.
func (e *evaluator) value(t *ir.Term) *ir.Term { return e.followIn(&e.heap, t, 0) }

// freeze returns a value with no places left in it.
func (e *evaluator) freeze(t *ir.Term) *ir.Term { return e.bounded(e.freezeIn(&e.heap, t)) }

func (e *evaluator) freezeIn(h *heap, t *ir.Term) *ir.Term {
	if !t.Has(ir.HasRef) {
		return t
	}
	var open []*ir.Term
	s := &ir.Substitution{Traits: ir.HasRef}
	s.Leaf = func(t *ir.Term) *ir.Term {
		if t.Kind != ir.KindRef {
			return nil
		}
		if len(open) > budget.Nesting || slices.ContainsFunc(open, t.Is) {
			return ir.Unknown("")
		}
		e.spend(1)
		open = append(open, t)
		frozen := s.Apply(e.stored(h, t, 0))
		open = open[:len(open)-1]
		return frozen
	}
	return s.Apply(t)
}

// write replaces what is in a place.
func (e *evaluator) write(ref, value *ir.Term) { e.writeAt(ref, value, 0) }

func (e *evaluator) writeAt(ref, value *ir.Term, steps int) {
	if ref = pointee(ref); ref.Is(pointee(value.Untyped())) {
		return
	}
	if len(ref.Args) == 0 {
		e.heap.set(int(ref.Num), value)
		return
	}
	owner := e.ownerOf(ref, steps)
	old := e.value(owner)
	if ref.Text == elementStep {
		e.writeAt(owner, withElement(old, ref, value), steps+1)
		return
	}
	if old.Kind == ir.KindMarked && ir.Mark(old.Num)&ir.Holder != 0 {
		old = old.Inner()
	}
	e.writeAt(owner, ir.With(old.Untyped(), ref.Text, value), steps+1)
}

// ownerOf returns the place that another is a step from. After so many steps
// that they may be a cycle it follows no pointer, and so the place shrinks.
func (e *evaluator) ownerOf(ref *ir.Term, steps int) *ir.Term {
	if steps >= budget.Indirection {
		return ref.Inner()
	}
	return e.resolveRef(ref.Inner())
}

// resolveRef follows a place that holds another place.
func (e *evaluator) resolveRef(ref *ir.Term) *ir.Term {
	for range budget.Indirection {
		next := e.stored(&e.heap, ref, 0).Untyped()
		if next.Kind != ir.KindRef {
			break
		}
		ref = next
	}
	return ref
}

// update replaces what a pointer, map or slice refers to.
func (e *evaluator) update(pointer, content *ir.Term) {
	if pointer = pointer.Untyped(); pointer.Kind == ir.KindRef {
		e.write(e.resolveRef(pointer), content)
	}
}

func withElement(list, step, value *ir.Term) *ir.Term {
	const maxPadding = 64
	if step.Under() != nil && (list.Kind == ir.KindList || list.Kind == ir.KindZero) {
		if i, ok := step.Under().Int(); ok && i >= 0 && i < len(list.Args)+maxPadding {
			items := slices.Clone(list.Args)
			for len(items) <= i {
				items = append(items, ir.Zero)
			}
			items[i] = value
			return ir.New(ir.KindList, 0, "", items...)
		}
	}
	if list.Kind == ir.KindList && len(list.Args) > 1 || step.Under() != nil && step.Under().IsConstant() && list.Has(ir.HasInput|ir.HasResult|ir.HasParam) {
		return ir.Append(list, ir.List(value))
	}
	return ir.List(value) // the one item stands for all
}

// rootObject returns the object that a place is in.
func (e *evaluator) rootObject(ref *ir.Term) object {
	for steps := 0; len(ref.Args) > 0; steps++ {
		ref = e.ownerOf(ref, steps)
	}
	return e.objects[ref.Num]
}
