package ir

// A Rewriter returns what replaces a term.
type Rewriter = func(*Term) *Term

// Rewrite returns what step makes of a term. step descends by calling rewrite,
// which runs it once for each distinct term, because terms share their parts.
func Rewrite(root *Term, step func(t *Term, rewrite Rewriter) *Term) *Term {
	var done table[*Term]
	var rewrite Rewriter
	rewrite = func(t *Term) *Term {
		result, ok := done.get(t.hash)
		if !ok {
			result = step(t, rewrite)
			done.put(t.hash, result)
		}
		return result
	}
	return rewrite(root)
}
