package words

import (
	"sync"
	"sync/atomic"
)

// answers holds what a function says of each name, since the same few are asked about all the time.
// It starts over when it is full, so that an editor's process does not grow.
type answers[T any] struct {
	byName sync.Map
	added  atomic.Int64
}

func (a *answers[T]) of(name string, compute func(string) T) T {
	const longestName, mostNames = 64, 1 << 17
	if len(name) > longestName {
		return compute(name)
	}
	if known, ok := a.byName.Load(name); ok {
		return known.(T)
	}
	if a.added.Add(1)%mostNames == 0 {
		a.byName.Clear()
	}
	answer := compute(name)
	a.byName.Store(name, answer)
	return answer
}
