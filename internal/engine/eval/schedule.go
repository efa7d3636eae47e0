package eval

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// A component is a set of functions that call each other, callees roughly first.
type component struct {
	nodes   []*node
	callers []*component
	// recursive is set if its functions call each other, and solved once they are done.
	recursive, solved bool
	// waiting counts the calls to components that are not solved yet.
	waiting atomic.Int32
}

// components returns the strongly connected components, by Tarjan's algorithm.
func components(nodes []*node) []*component {
	var all []*component
	var stack []*node
	next := 0
	var visit func(*node)
	visit = func(n *node) {
		next++
		n.index, n.low = next, next
		base := len(stack)
		stack = append(stack, n)
		for _, callee := range n.callees {
			if callee.index == 0 {
				visit(callee)
			}
			if callee.component == nil {
				n.low = min(n.low, callee.low)
			}
		}
		if n.low != n.index {
			return
		}
		c := &component{nodes: slices.Clone(stack[base:])}
		slices.Reverse(c.nodes)
		c.recursive = len(c.nodes) > 1 || slices.Contains(n.callees, n)
		stack = stack[:base]
		for _, member := range c.nodes {
			member.component = c
		}
		all = append(all, c)
	}
	for _, n := range nodes {
		if n.index == 0 {
			visit(n)
		}
	}
	return all
}

// schedule solves each component after those that it calls, on all cores.
func schedule(all []*component, solve func(*component)) {
	ready := make(chan *component, len(all))
	for _, c := range all {
		for _, n := range c.nodes {
			for _, callee := range n.callees {
				if callee.component != c {
					c.waiting.Add(1)
					callee.component.callers = append(callee.component.callers, c)
				}
			}
		}
		if c.waiting.Load() == 0 {
			ready <- c
		}
	}
	var pending, workers sync.WaitGroup
	pending.Add(len(all))
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for c := range ready {
				solve(c)
				for _, caller := range c.callers {
					if caller.waiting.Add(-1) == 0 {
						ready <- caller
					}
				}
				pending.Done()
			}
		})
	}
	pending.Wait()
	close(ready)
	workers.Wait()
}
