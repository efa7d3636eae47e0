package ir

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// A Revision is an edited package with its code put back where it stood before,
// so that an evaluation which the edit does not change comes out the same.
type Revision struct {
	Package *Package
	// Changes holds the functions whose bodies differ.
	Changes []Change
	// moves gives, for each file in which something has moved, where the earlier positions are now.
	moves map[int32]map[Pos]Pos
}

// A Change is two versions of a function. Before is nil for a new one, and After for one that is gone.
type Change struct{ Before, After *Func }

// newLines is added to the lines that did not exist before.
const newLines = 1 << 24

// Now returns where an earlier position is after the edit, if it still exists. Positions keep their order, and their lines.
func (r *Revision) Now(before Pos) (Pos, bool) {
	if moves, ok := r.moves[before.File]; ok && before.Line != 0 {
		now, ok := moves[before]
		return now, ok
	}
	return before, true
}

// Revise compares two versions of a package. It reports false unless they differ only in
// the bodies of functions, in which functions there are, and in positions.
func Revise(before, after *Package) (*Revision, bool) {
	if !slices.Equal(before.Files, after.Files) || before.HasLineDirectives() {
		return nil, false
	}
	r := &Revision{moves: map[int32]map[Pos]Pos{}}
	last := len(after.Parts) - 1
	parts := slices.Clone(after.Parts)
	differs := func(i int) bool { return !bytes.Equal(before.Parts[i].encode(), after.Parts[i].encode()) }
	spreadBefore, spreadAfter := marksByFile(before.Parts[last]), marksByFile(after.Parts[last])
	back := map[Pos]Pos{}
	for i := range int32(last) {
		if differs(int(i)) || !slices.Equal(spreadBefore[i], spreadAfter[i]) {
			r.moves[i] = align(append(marksByFile(before.Parts[i])[i], spreadBefore[i]...), append(marksByFile(after.Parts[i])[i], spreadAfter[i]...))
			for was, now := range r.moves[i] {
				back[now] = was
			}
		}
	}
	for _, i := range append(slices.Sorted(maps.Keys(r.moves)), int32(last)) {
		parts[i] = after.Parts[i].clone()
		parts[i].eachPos(func(pos *Pos, _ uint64) {
			if was, ok := back[*pos]; ok {
				*pos = was
			} else if r.moves[pos.File] != nil {
				pos.Line += newLines
			}
		})
		if !r.compare(before.Parts[i], parts[i]) {
			return nil, false
		}
	}
	r.Package = NewPackage(after.Path, after.Files, parts)
	return r, before.ForTests == after.ForTests && before.TenantInContext == after.TenantInContext && slices.Equal(before.LostCalls, after.LostCalls)
}

// compare notes the functions of a part that have changed, and reports whether all else is the same.
func (r *Revision) compare(before, after *Part) bool {
	declarations := func(p *Part) uint64 {
		return hashOf(func(c *coder) { c.content(&Content{Types: p.Types, Allows: p.Allows, StoreAPI: p.StoreAPI}) })
	}
	header := func(f *Func) uint64 { return hashOf(func(c *coder) { c.header(f) }) }
	body := func(f *Func) uint64 { return hashOf(func(c *coder) { c.body(f.Body()) }) }
	earlier := map[string]*Func{}
	for _, f := range slices.Backward(before.Funcs) {
		earlier[f.Name] = f
	}
	for _, f := range after.Funcs {
		was := earlier[f.Name]
		if was != nil && header(was) != header(f) {
			return false
		}
		if delete(earlier, f.Name); was == nil || body(was) != body(f) {
			r.Changes = append(r.Changes, Change{was, f})
		}
	}
	for _, gone := range earlier {
		r.Changes = append(r.Changes, Change{Before: gone})
	}
	return declarations(before) == declarations(after)
}

func (p *Part) clone() *Part {
	clone := new(Part)
	if err := decode(p.encode(), func(c *coder) { c.part(clone) }); err != nil {
		panic(err)
	}
	return clone
}

// eachPos visits the positions of a part, each with a tag that says what stands there.
func (p *Part) eachPos(visit func(pos *Pos, tag uint64)) {
	known := func(pos *Pos, tag uint64) {
		if pos.Line != 0 {
			visit(pos, tag)
		}
	}
	for _, f := range p.Funcs {
		known(&f.Pos, HashText(f.Name))
		for i := range f.Body().Blocks {
			known(&f.Body().Blocks[i].Pos, 0)
		}
		for in := range f.Body().Instructions {
			if in.Op == OpCall {
				known(&in.Pos, uint64(in.ID))
			} else {
				known(&in.Pos, in.outline())
			}
		}
	}
	for i := range p.Allows {
		allow := &p.Allows[i]
		from, to := Pos{File: allow.Pos.File, Line: allow.From}, Pos{File: allow.Pos.File, Line: allow.To}
		for _, pos := range []*Pos{&allow.Pos, &from, &to} {
			known(pos, Mix(HashText(allow.Text), uint64(pos.Column)))
		}
		allow.From, allow.To = from.Line, to.Line
	}
	for i := range p.StoreAPI {
		known(&p.StoreAPI[i].Pos, HashText(p.StoreAPI[i].Display))
	}
}

type tagged struct {
	Pos
	tag uint64
}

func marksByFile(p *Part) map[int32][]tagged {
	marks := map[int32][]tagged{}
	p.eachPos(func(pos *Pos, tag uint64) { marks[pos.File] = append(marks[pos.File], tagged{*pos, tag}) })
	return marks
}

// align pairs the positions on the lines that two versions of a file have in common.
func align(before, after []tagged) map[Pos]Pos {
	linesBefore, tagsBefore := linesOf(before)
	linesAfter, tagsAfter := linesOf(after)
	pairs, i, k := map[Pos]Pos{}, 0, 0
	for _, change := range append(lcs.DiffRunes(tagsBefore, tagsAfter), lcs.Diff{Start: len(tagsBefore)}) {
		for ; i < change.Start; i, k = i+1, k+1 {
			for n := 0; n < len(linesBefore[i]) && len(linesBefore[i]) == len(linesAfter[k]); n++ {
				pairs[linesBefore[i][n]] = linesAfter[k][n]
			}
		}
		i, k = change.End, change.ReplEnd
	}
	return pairs
}

// linesOf returns the positions on each line, and a tag for all that stands on it.
func linesOf(marks []tagged) (lines [][]Pos, tags []rune) {
	slices.SortFunc(marks, func(a, b tagged) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column), cmp.Compare(a.tag, b.tag))
	})
	for i, mark := range marks {
		if i == 0 || marks[i-1].Line != mark.Line {
			lines, tags = append(lines, nil), append(tags, 0)
		}
		last := len(lines) - 1
		if tags[last] = rune(Mix(uint64(tags[last]), mark.tag)); i == 0 || marks[i-1].Pos != mark.Pos {
			lines[last] = append(lines[last], mark.Pos)
		}
	}
	return lines, tags
}
