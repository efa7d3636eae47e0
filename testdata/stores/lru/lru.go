// Package lru is a generic cache.
package lru

import "sync"

type Cache[K comparable, V any] struct {
	mu    sync.Mutex
	items map[K]V
}

func New[K comparable, V any]() *Cache[K, V] { return &Cache[K, V]{items: map[K]V{}} }

func (c *Cache[K, V]) Put(k K, v V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.items[k] = v
}

func (c *Cache[K, V]) GetOrLoad(k K, load func() V) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	v, ok := c.items[k]
	if !ok {
		v = load()
		c.items[k] = v
	}
	return v
}
