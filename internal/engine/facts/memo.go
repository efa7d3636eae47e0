package facts

import "github.com/tenantvet/tenantvet/internal/engine/budget"

// A memo holds the results of a pure function, until they are too many.
type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) of(key K, compute func() V) V {
	value, ok := (*m)[key]
	if !ok {
		value = compute()
		m.put(key, value)
	}
	return value
}

func (m *memo[K, V]) put(key K, value V) {
	if *m == nil || len(*m) > budget.Answers {
		*m = memo[K, V]{}
	}
	(*m)[key] = value
}
