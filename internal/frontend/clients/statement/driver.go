package statement

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/builder"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/chain"
	"github.com/tenantvet/tenantvet/internal/frontend/clients/squirrel"
	"github.com/tenantvet/tenantvet/internal/frontend/sql/sqltext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// driver lowers a call that is given SQL text, or that runs a prepared statement.
func (l *Lowerer) driver(entry *catalog.Entry, call *ir.Term) []ir.Site {
	text, args, handle := entry.Filter.Of(call), entry.Value.Of(call), call.Receiver()
	if entry.Filter == "recv" {
		text, handle = prepared(handle)
	}
	if entry.Format == catalog.HandedText {
		text = withoutCQL(text)
		if args.IsZero() {
			args = ir.Unknown("arguments") // they may be bound later
		}
	}
	text = l.expand(text)
	if head := bulkHead(text); head != nil && entry.Filter == "recv" {
		if args.IsZero() {
			return nil // it only sends the rows so far
		}
		text, args = bulkRow(head, args), ir.Zero
	}
	if entry.Format == namedFormat {
		text, args = bindNames(text, args), ir.Zero
	}
	q := builder.Clean(handle)
	sites := l.project.Sites(q, text, unbound(args))
	if name, ok := text.Literal(); ok && !strings.ContainsAny(name, " \t\n") && len(sites) == 1 && sites[0].Is(ir.Unreadable) {
		// pgx takes the name of a statement that was prepared elsewhere.
		return q.Unknown(ir.Read, ir.Unknown(name))
	}
	return sites
}

// cqlOptions matches what Cassandra's language adds to SQL, and says nothing of the rows.
var cqlOptions = regexp.MustCompile(`(?i)\s(?:allow\s+filtering|if\s+(?:not\s+)?exists|using\s+(?:ttl|timestamp)\s+\S+)\s*;?\s*$`)

func withoutCQL(text *ir.Term) *ir.Term {
	if constant, ok := text.Literal(); ok {
		return ir.Const(cqlOptions.ReplaceAllString(constant, ""))
	}
	return text
}

// prepared returns the text and the database of a prepared statement.
func prepared(statement *ir.Term) (text, handle *ir.Term) {
	handle = ir.Zero
	var read func(*ir.Term) *ir.Term
	read = func(statement *ir.Term) *ir.Term {
		head := builder.Head(statement)
		_, receiver, _ := builder.Symbol(head)
		switch {
		case head.Kind == ir.KindChoice:
			return builder.Cases(head, read)
		case head.Kind != ir.KindCall:
			if head.Has(ir.HasTenant) {
				handle = head
			}
			return ir.Opaque(head)
		case receiver == "":
			handle = head.Argument(0)
			return head.Argument(1)
		}
		handle = head.Receiver()
		return head.Argument(0)
	}
	text = read(statement)
	return text, handle
}

// expand writes out the calls that return a text together with its arguments.
func (l *Lowerer) expand(text *ir.Term) *ir.Term {
	return builder.Splice(text, func(call *ir.Term) *ir.Term {
		pkg, receiver, name := builder.Symbol(call)
		if written := chain.Text(l.project, call); written != nil {
			return written
		}
		if strings.HasSuffix(pkg, "/pq") && len(call.Arguments()) > 1 {
			return copyIn(call)
		}
		if !strings.HasSuffix(pkg, "/sqlx") {
			return squirrel.Text(call)
		}
		first := 0
		if name == "BindNamed" && receiver == "" {
			first = 1
		}
		inner, args := l.expand(call.Argument(first)), call.Argument(first+1)
		if name == "In" {
			return builder.Binder{}.Bind(inner, unbound(args))
		}
		return bindNames(inner, args)
	})
}

// unbound returns a list of arguments without those that expand has bound, and pgx's options.
func unbound(args *ir.Term) *ir.Term {
	items := args.Items()
	kept := slices.DeleteFunc(slices.Clone(items), func(item *ir.Term) bool {
		if item.Kind != ir.KindSpread {
			return strings.HasPrefix(builder.TypeIn(item, "jackc/pgx"), "Query")
		}
		result := item.Inner().Bare()
		return result.Kind == ir.KindField && result.Inner().Bare().Kind == ir.KindCall
	})
	if len(kept) == len(items) {
		return args
	}
	return ir.List(kept...)
}

// bindNames binds the :names of sqlx from a struct, a map or a slice of either.
func bindNames(text, source *ir.Term) *ir.Term {
	return builder.Binder{Named: func(sigil byte, name string) *ir.Term {
		if sigil != ':' {
			return nil
		}
		name, nested, _ := strings.Cut(name, ".")
		value := builder.NamedArg(ir.List(source), name, dbTag)
		if value != nil && nested != "" {
			value = ir.Field(value, builder.GoName(nested))
			if value.IsZero() {
				value = nil
			}
		}
		if value == nil {
			// sqlx fails on a name that is missing, so it is one that we cannot see.
			value = ir.Opaque(ir.Unknown(name))
		}
		return sqltext.Bound(value)
	}}.Bind(text, ir.Zero)
}

func dbTag(field string, tag reflect.StructTag) builder.Mapping {
	if name, _, _ := strings.Cut(tag.Get("db"), ","); name != "" {
		return builder.Mapping{Column: name}
	}
	return builder.Mapping{Column: builder.Snake(field)}
}

// batch lowers the statements that a pgx.Batch was made with. Those that Queue added were lowered there.
func (l *Lowerer) batch(call *ir.Term) []ir.Site {
	var sites []ir.Site
	for _, query := range ir.Field(call.Argument(0), "QueuedQueries").Items() {
		if query.Kind != ir.KindSpread {
			sites = append(sites, l.project.Sites(builder.Clean(call.Receiver()), l.expand(ir.Field(query, "SQL")), ir.Field(query, "Arguments"))...)
		}
	}
	return sites
}

// copyFrom lowers pgx's CopyFrom(table, columns, source).
func (l *Lowerer) copyFrom(call *ir.Term) []ir.Site {
	q := builder.Clean(call.Receiver())
	identifier, columns, source := call.Argument(0), call.Argument(1), call.Argument(2)
	parts := identifier.Items()
	if len(parts) == 0 {
		return q.Unknown(ir.Insert, ir.Unknown("table"))
	}
	name, ok := parts[len(parts)-1].Literal()
	if !ok {
		return q.Unknown(ir.Insert, identifier)
	}
	table, row, tags := l.project.Table(name), copiedRow(source, columns), ir.Anything
	for i, column := range columns.Items() {
		name, ok := column.Literal()
		switch {
		case !ok:
			tags = builder.Both(tags, ir.Opaque(columns))
		case builder.Tags(table.Class(name)):
			tags = builder.Both(tags, builder.Cases(row, func(row *ir.Term) *ir.Term {
				if values := row.Items(); i < len(values) && values[i].Kind != ir.KindSpread {
					return setsUnlessZero(table, name, values[i])
				}
				return ir.Opaque(source.Untyped())
			}))
		}
	}
	site := table.Site(ir.Insert, tags)
	if len(parts) > 1 && parts[0].Has(ir.HasTenant) {
		site = builder.Partitioned(site, parts[0])
	}
	return []ir.Site{q.Complete(site)}
}

func setsUnlessZero(table builder.Table, column string, value *ir.Term) *ir.Term {
	if value.IsZero() {
		return ir.Anything
	}
	return table.Sets(column, value)
}

// copiedRow returns any one row of a pgx.CopyFromSource.
func copiedRow(source, columns *ir.Term) *ir.Term {
	switch catalog.Name(source) {
	case "CopyFromRows":
		return ir.Elem(source.Bare().Argument(0))
	case "CopyFromSlice":
		return ir.Applied(source.Bare().Argument(1), 0, ir.Unknown("index"))
	case "CopyFromFunc":
		// The function ends the copy by returning no row.
		return ir.Elem(ir.List(ir.Applied(source.Bare().Argument(0), 0)))
	}
	return generatedRow(source, columns)
}

// generatedRow returns any one row of the iterator that sqlc generates for :copyfrom.
// It has a field for each column, of that column's name.
func generatedRow(source, columns *ir.Term) *ir.Term {
	if !strings.Contains(source.TypeName(), ".iteratorFor") {
		return ir.Zero
	}
	row := ir.Elem(ir.Field(source, "rows"))
	if len(columns.Items()) == 1 {
		return ir.List(row)
	}
	var values []*ir.Term
	for _, column := range columns.Items() {
		name, _ := column.Literal()
		values = append(values, ir.Field(row, builder.GoName(name)))
	}
	return ir.List(values...)
}
