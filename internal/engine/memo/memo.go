// Package memo keeps what one analysis has worked out for the next.
//
// The costly steps of the engine are pure functions of inputs that have digests. Each
// asks the memo first. The cheap steps, which hold all that depends on order, are taken
// again in every run. So a run prints the same whatever the memo has or lacks.
package memo

import (
	"slices"
	"sync"

	"github.com/tenantvet/tenantvet/internal/codec"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// A Key identifies a step and its inputs.
type Key uint64

// KeyOf returns the key of a step with the digests of its inputs.
func KeyOf(step string, inputs ...uint64) Key {
	key := ir.HashText(step)
	for _, input := range inputs {
		key = ir.Mix(key+1, input)
	}
	return Key(key)
}

// A Memo is safe for concurrent use. A nil one keeps nothing.
type Memo struct {
	stored Volumes
	whole  map[Key]codec.Piece
	// recent holds each outcome that a step has had since, the latest last.
	recent map[Key][]codec.Piece

	mu sync.Mutex
	// These hold the records of this run: those that are in whole, those in recent, and the others.
	settled, unsettled, computed []record
}

type record struct {
	key   Key
	write func(*codec.Coder)
}

// Recall returns what was computed under a key, or else computes it. It must not be changed.
func Recall[T any](m *Memo, key Key, code func(*codec.Coder, *T), compute func() *T) *T {
	return RecallIf(m, key, code, func(*T) bool { return true }, compute)
}

// RecallIf is Recall for a step that notes further inputs as it meets them. holds reports whether they are as they were.
func RecallIf[T any](m *Memo, key Key, code func(*codec.Coder, *T), holds func(*T) bool, compute func() *T) *T {
	if m == nil {
		return compute()
	}
	open := func(piece codec.Piece) *T {
		if value := codec.Open(piece, code); value != nil && holds(value) {
			return value
		}
		return nil
	}
	keep := func(value *T, list *[]record) *T {
		m.mu.Lock()
		defer m.mu.Unlock()
		*list = append(*list, record{key, func(c *codec.Coder) { code(c, value) }})
		return value
	}
	if piece, ok := m.whole[key]; ok {
		if value := open(piece); value != nil {
			return keep(value, &m.settled)
		}
	}
	for _, piece := range slices.Backward(m.recent[key]) {
		if value := open(piece); value != nil {
			return keep(value, &m.unsettled)
		}
	}
	return keep(compute(), &m.computed)
}

// Computed returns the share of the steps so far that the memo did not have.
func (m *Memo) Computed() float64 {
	if m == nil {
		return 1
	}
	return float64(len(m.computed)) / float64(len(m.settled)+len(m.unsettled)+len(m.computed))
}
