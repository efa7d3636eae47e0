package ir

// The predicate tree says which rows, points or entries an access can touch.
// Every kind of filter lowers to it. Its Either is [Choice] and its negation
// is [Not]; In is [Equals] with a list for a value.
var (
	// Anything is a condition that is understood and says nothing of tenants,
	// such as a range test or no filter at all. So is its negation.
	Anything = New(KindAnd, 0, "")
	// Nothing matches no tenant's data: no row at all, or only shared rows.
	Nothing = New(KindOr, 0, "")
)

// And matches what all of the predicates match.
func And(preds ...*Term) *Term { return junction(KindAnd, preds) }

// Or matches what any of the predicates matches.
func Or(preds ...*Term) *Term { return junction(KindOr, preds) }

func junction(kind Kind, preds []*Term) *Term {
	var args []*Term
	seen := map[uint64]bool{}
	add := func(p *Term) {
		if !seen[p.hash] {
			seen[p.hash] = true
			args = append(args, p)
		}
	}
	for _, p := range preds {
		// Anything is kept beside others: under Not it is no neutral element.
		if p.Kind == kind && len(p.Args) > 0 && len(p.Args) < maxFlat {
			for _, inner := range p.Args {
				add(inner)
			}
		} else {
			add(p)
		}
	}
	if len(args) == 1 {
		return args[0]
	}
	return New(kind, 0, "", args...)
}

// Column says what comparing a column or field with a value achieves. Its low
// byte is the Boundary of a tenant column.
type Column uint32

// The classes of column, and what else is known of a comparison.
const (
	// RowID is the primary key, when that is unique across tenants.
	RowID Column = 1 << (iota + 8)
	// ParentID is, or is named like, a foreign key to tenant data.
	ParentID
	// GlobalKey is another key that is unique across tenants, such as a token.
	GlobalKey
	// LocalKey is unique only together with the tenant.
	LocalKey
	// Schemaless marks a field of a store without a schema: whatever its name,
	// it restricts if its value is a tenant.
	Schemaless
	// Spliced means that the value was written into the filter's text as it is.
	Spliced
)

// TenantColumn returns the class of a column that holds a tenant.
func TenantColumn(b Boundary) Column { return Column(b) }

// Boundary returns the boundaries that the column holds.
func (c Column) Boundary() Boundary { return Boundary(c & 0xff) }

// Equals matches where the column equals the value, or one of its elements.
// For an insert it says that the column is set to the value.
func Equals(class Column, column string, value *Term) *Term {
	return New(KindEquals, uint32(class), column, value)
}

// Skipper says who leaves an optional predicate out.
type Skipper uint32

// The skippers.
const (
	// ByAuthor is for what the user wrote: "$1 = '' OR ...", omitempty.
	ByAuthor Skipper = iota
	// ByLibrary is for a library that drops zero values unasked.
	ByLibrary
	// Perhaps is for a part that some condition adds, most likely that its value is set.
	Perhaps
)

// Optional is pred, except that it matches anything when value is empty.
func Optional(by Skipper, value, pred *Term) *Term {
	return New(KindOptional, uint32(by), "", value, pred)
}

// Opaque is a filter that cannot be read because value is not known. If value
// comes from a parameter, the access is lowered again at each caller.
func Opaque(value *Term) *Term { return New(KindOpaque, 0, "", value) }

// Replaceable stands for the whole of pred where the unknown value can undo
// it: entries copied over a filter, or text appended without brackets.
func Replaceable(value, pred *Term) *Term { return New(KindOpaque, 1, "", value, pred) }

// OutsideConditions stands for the column of text that is spliced into a statement where it selects no rows, as after ORDER BY.
const OutsideConditions = "#outside"
