package facts

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/budget"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Subject is a value that a check is about, as the id of a row of a table.
type Subject struct {
	Value *ir.Term
	// Table is "" if it is not known, and then matches any.
	Table string
}

// A Column is one column of the rows that an access returned.
type Column struct {
	// Row is the result, or the one of its rows that the value is from.
	Row   *ir.Term
	Site  ir.Site
	Name  string
	Class ir.Column
	// Known is set if the statement or a field's name tells which column it is.
	Known bool
}

// ColumnOf returns the column that a value was read from, if it is from a row.
func ColumnOf(value *ir.Term) (c Column, ok bool) {
	const usual = 6
	steps := make([]*ir.Term, 0, usual)
	for step := range Prefixes(value) {
		steps = append(steps, step)
	}
	slices.Reverse(steps)
	result := steps[0]
	if result.Kind != ir.KindResult || len(result.Args) == 0 || result.IsOpen() {
		return c, false
	}
	c.Row, c.Site = result, result.Inner().Site()
	fields := make([]string, 0, usual)
	for _, step := range steps[1:] {
		if step.Kind == ir.KindField {
			fields = append(fields, step.Text)
		} else if len(fields) == 0 {
			c.Row = step
		}
	}
	for site := range result.Sites {
		if returned := returnedColumn(site, fields); returned != nil {
			if c.Known = true; returned.Text != "" {
				c.Site, c.Name, c.Class = site, returned.Text, returned.Column()
				break
			}
		}
	}
	if !c.Known {
		c.byName(value, fields)
	}
	return c, true
}

// returnedColumn returns the column of a statement that was scanned into a variable, or nil.
func returnedColumn(site ir.Site, fields []string) *ir.Term {
	columns := site.Returns.Items()
	isWrapper := len(fields) == 0 || slices.Contains([]string{"String", "Int64", "Int32", "UUID", "Bytes", "V"}, fields[0])
	if len(columns) == 1 && isWrapper {
		return columns[0]
	}
	if len(fields) > 0 && strings.HasPrefix(fields[0], "#") {
		if i, err := strconv.Atoi(fields[0][1:]); err == nil && i < len(columns) {
			return columns[i]
		}
	}
	return nil
}

func (c *Column) byName(value *ir.Term, fields []string) {
	for _, field := range fields {
		if !strings.HasPrefix(field, "#") && (c.Name == "" || words.IsID(field)) {
			c.Name, c.Known = field, true
		}
	}
	marked := value.Find(ir.HasTenant, func(t *ir.Term) bool { return t.Mark().Boundary() != 0 && t.Mark()&ir.Holder == 0 })
	switch {
	case marked != nil:
		c.Class, c.Known = ir.TenantColumn(marked.Mark().Boundary()), true
	case words.IsParentID(c.Name):
		c.Class = ir.ParentID
	case words.IsID(c.Name):
		c.Class = ir.RowID
	}
}

// TellsOwner reports whether knowing whose the column's value is tells whose the row is.
func (c Column) TellsOwner() bool {
	return c.Class.Boundary() != 0 || c.Class&(ir.RowID|ir.ParentID) != 0
}

// IsCount reports whether the column counts rows, and so is there even if none is.
func (c Column) IsCount() bool { return c.Name == "count" || c.Name == "exists" }

// IsAggregate reports whether a statement returns a row even if it finds none.
func IsAggregate(site ir.Site) bool {
	return slices.ContainsFunc(site.Returns.Items(), func(column *ir.Term) bool { return Column{Name: column.Text}.IsCount() })
}

// IsList reports whether a value stands for several.
func IsList(t *ir.Term) bool {
	if list := t.Bare(); list.Kind == ir.KindList && len(list.Args) == 1 && list.Inner().Kind != ir.KindSpread && !list.Has(ir.HasElem) {
		return IsList(list.Inner())
	}
	several := t.Find(0, func(t *ir.Term) bool {
		if t.Kind == ir.KindList {
			return len(t.Args) > 1 || t.Has(ir.HasElem)
		}
		return t.Mark()&ir.Several != 0 || t.Kind == ir.KindTyped && t.Num&ir.Many != 0
	})
	return several != nil && (several == t || t.Bare().Kind == ir.KindDerived || several.Bare() == t.Bare())
}

// Selectors returns the ids by which a site's rows were selected. If whole is not
// set, only one of the rows is in question, which says nothing of a list of ids.
func (p *Project) Selectors(site ir.Site, whole bool) []Subject {
	if IsEntry(site) {
		return []Subject{{Value: site.Key}}
	}
	key := ir.Mix(site.Filter.Hash(), ir.HashText(site.Name))
	if whole {
		key++
	}
	return p.selected.of(key, func() (ids []Subject) {
		for _, leaf := range Required(site.Filter) {
			identifies := leaf.Column().Boundary() != 0 || leaf.Column()&(ir.RowID|ir.ParentID|ir.GlobalKey) != 0
			if identifies && !IsStoredReference(site, leaf) && (whole || !IsList(leaf.Value())) {
				ids = append(ids, Subject{leaf.Value(), p.TableOf(site, leaf)})
			}
		}
		return ids
	})
}

// IsStoredReference reports whether a comparison stands for an insert's foreign key. That takes anyone's id.
func IsStoredReference(site ir.Site, leaf *ir.Term) bool {
	return site.Action == ir.Insert && leaf.Column()&(ir.RowID|ir.GlobalKey) == 0 && leaf.Column().Boundary() == 0
}

// Covers reports whether it follows from one subject being the actor's that another is.
func (p *Project) Covers(checked, wanted Subject) bool {
	return p.covered.of(ir.Mix(checked.hash(), wanted.hash()), func() bool { return p.covers(checked, wanted, 0) })
}

func (s Subject) hash() uint64 { return ir.Mix(s.Value.Hash(), ir.HashText(s.Table)) }

func (p *Project) covers(checked, wanted Subject, depth int) bool {
	if depth > budget.Indirection || checked.Value.IsConstant() {
		return false
	}
	if sameTable(checked.Table, wanted.Table) && isPartOf(wanted.Value, checked.Value) {
		return true
	}
	column, ok := ColumnOf(checked.Value)
	if ok && column.TellsOwner() {
		// A column that is scanned from a result as it stands is that of its first row.
		isFirst := column.Row.Kind == ir.KindResult && len(column.Site.Returns.Items()) > 0 && column.Site.Is(ir.Single) && !IsList(checked.Value)
		return p.coversRows(column.Row, !isFirst, wanted, depth)
	}
	// What unseen code loaded, by the owner that it names.
	if root := RootOf(checked.Value); root.Kind == ir.KindDerived && root.Num&ir.Unseen != 0 && checked.Value.Mark().Boundary() != 0 {
		return isPartOf(wanted.Value, root) || slices.ContainsFunc(root.Args, func(id *ir.Term) bool { return p.covers(Subject{Value: id}, wanted, depth+1) })
	}
	return false
}

// CoversRow reports whether it follows from a row being the actor's that a subject is.
func (p *Project) CoversRow(row *ir.Term, wanted Subject) bool {
	return p.coversRows(row, true, wanted, 0)
}

func (p *Project) coversRows(row *ir.Term, mayBeAll bool, wanted Subject, depth int) bool {
	if isPartOf(wanted.Value, row) {
		return true
	}
	result := RootOf(row)
	whole := mayBeAll && row.Identity() == result.Identity()
	for site := range result.Sites {
		for _, id := range p.Selectors(site, whole) {
			if p.covers(id, wanted, depth+1) {
				return true
			}
		}
	}
	return false
}

func sameTable(a, b string) bool { return a == "" || b == "" || a == b }

// isPartOf reports whether a value is another, or is selected from it.
func isPartOf(value, whole *ir.Term) bool {
	if whole.Bare().Is(AnyInput) {
		return RootOf(value).Kind == ir.KindInput
	}
	id := whole.Identity()
	for part := range Prefixes(value) {
		if part.Identity() == id || part.Has(ir.HasElem) && part.IdentityOfEach() == id {
			return true
		}
	}
	return false
}

// Guarded returns the path with the guards that a value carries.
func Guarded(value *ir.Term, path *ir.Path) *ir.Path {
	for t := value; ; {
		switch t = t.Bare(); {
		case t.Kind == ir.KindGuarded:
			path, t = path.And(t.Guard()), t.Inner()
		case t.IsStep(), len(t.Args) == 1 && (t.Kind == ir.KindDerived || t.Kind == ir.KindList || t.Kind == ir.KindSpread):
			t = t.Inner()
		default:
			return path
		}
	}
}

// Atoms returns the values that a composite one is made of, without constants.
func Atoms(t *ir.Term) []*ir.Term { return ir.Derived(0, t).Args }

// PartsOf returns the parts of an access's result that flow into a value.
func PartsOf(value *ir.Term, rows ir.RowsID) (parts []*ir.Term) {
	value.Flows(ir.HasResult, func(t *ir.Term) bool {
		root := t.Root()
		isError := t.Bare().Kind == ir.KindField && t.Bare().Text == "Error" && t.Bare().Inner().Bare().Is(root) // as a builder keeps it
		if root.Kind == ir.KindResult && root.RowsID() == rows && !isError {
			parts = append(parts, t)
		}
		return root.Kind != ir.KindResult
	})
	return parts
}

// Finds reports whether a Found literal says that a site matched a row. That an
// access did not fail says so only if it fails without one.
func Finds(found *ir.Term, site ir.Site) bool {
	switch {
	case site.Is(ir.Shared), site.Store == ir.Model:
		return false
	case !found.OnlySucceeded(), site.Is(ir.BySignature):
		return true
	case site.Action == ir.Insert:
		return site.Store == ir.Table && len(found.Inner().Args) == 1 // an upsert succeeds on another's row
	}
	return site.Is(ir.Single) && !IsAggregate(site)
}

// IsPerson reports whether a value identifies the person who is signed in.
func IsPerson(value *ir.Term) bool {
	return value.Mark().Boundary() == 0 && IsActors(value) && (words.IsPerson(NamesIn(value)) || SourceOf(value) == Row)
}

// IsPersonColumn reports whether a column refers to a person.
func IsPersonColumn(name string) bool {
	return words.IsPerson(name) || strings.EqualFold(name, "email")
}

// ByPerson reports whether every row of a site refers to the person who is signed in.
func ByPerson(site ir.Site) bool {
	return slices.ContainsFunc(Required(site.Filter), func(leaf *ir.Term) bool {
		return leaf.Column().Boundary() == 0 && IsActors(leaf.Value()) && (IsPersonColumn(leaf.Text) || IsPerson(leaf.Value()))
	})
}

// Compares reports whether, on every way through a path, a row's column for an
// inner boundary is compared with a value of that boundary.
func (p *Project) Compares(part *ir.Term, inner ir.Boundary, path *ir.Path) bool {
	compares := func(value, against *ir.Term) bool {
		column, ok := ColumnOf(value)
		return ok && column.Class.Boundary()&inner != 0 && Keeps(against, inner) && p.CoversRow(column.Row, Subject{Value: part})
	}
	return OnEveryPath(Guarded(part, path), func(literal *ir.Term) bool {
		return literal.Kind == ir.KindSame && (compares(literal.Left(), literal.Right()) || compares(literal.Right(), literal.Left()))
	})
}

// IsFirstOfSeveral reports whether a value is the first in a list of tenants, such as those that a person is a member of.
func IsFirstOfSeveral(value *ir.Term) bool {
	if value.Mark()&ir.First != 0 {
		return true
	}
	column, ok := ColumnOf(value)
	if !ok || column.Class.Boundary() != ir.Outer || !column.Row.IsPicked(ir.Initial) && !column.Site.Is(ir.Single) {
		return false
	}
	filter := Required(column.Site.Filter)
	if len(filter) != 1 || !ByPerson(column.Site) {
		return false
	}
	class := filter[0].Column()
	return class&ir.LocalKey != 0 || class&(ir.RowID|ir.GlobalKey) == 0 && words.IsMembership(column.Site.Name, column.Name)
}
