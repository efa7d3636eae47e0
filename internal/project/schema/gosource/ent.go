package gosource

import (
	"go/ast"
	"regexp"
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/project/schema/ddl"
)

// An EntSchema is an ent schema or mixin, as its author wrote it.
type EntSchema struct {
	Name string
	// Table is set by an annotation.
	Table  string
	Fields []string
	Unique [][]string // of fields and edges
	Edges  []EntEdge
	Mixins []Ref
}

// An EntEdge is a relation between two schemas.
type EntEdge struct {
	Name, Target string
	// Field is the column that holds the relation, if the schema names it.
	Field string
	// Inverse is the edge of Target that an edge.From refers to.
	Inverse string
	Unique  bool
}

var (
	entEntity = regexp.MustCompile(`\n// (\w+) is the model entity for the `)
	entTable  = regexp.MustCompile(`\n\tTable += "([^"\n]+)"`)
)

// entGenerated reads the two names that matter in ent's output, which is too large to parse for them.
func entGenerated(src []byte) File {
	var f File
	if m := entEntity.FindSubmatch(src); m != nil {
		f.EntEntity = string(m[1])
	}
	if m := entTable.FindSubmatch(src); m != nil {
		f.Constants = []Constant{{"Table", string(m[1])}}
	}
	return f
}

func (r *reader) ent() {
	if !r.importsAny("entgo.io/ent") {
		return
	}
	r.entMigration()
	for _, decl := range r.syntax.Decls {
		fn, ok := decl.(*ast.FuncDecl)
		if !ok || fn.Body == nil {
			continue
		}
		owner := r.receiver(fn)
		switch name := fn.Name.Name; {
		case owner != "" && r.entHooks(owner, fn):
		case owner != "" && slices.Contains([]string{"Fields", "Edges", "Indexes", "Mixin", "Annotations"}, name):
			r.entMethod(r.entSchema(owner), fn)
		default:
			r.entClientHooks(fn)
		}
	}
}

func (r *reader) entSchema(name string) *EntSchema {
	i := slices.IndexFunc(r.EntSchemas, func(s EntSchema) bool { return s.Name == name })
	if i < 0 {
		i = len(r.EntSchemas)
		r.EntSchemas = append(r.EntSchemas, EntSchema{Name: name})
	}
	return &r.EntSchemas[i]
}

func (r *reader) entMethod(s *EntSchema, fn *ast.FuncDecl) {
	ast.Inspect(fn.Body, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CompositeLit:
			if table := r.text(keyed(n, "Table")); plainName.MatchString(table) {
				s.Table = table
			}
			if _, isList := n.Type.(*ast.ArrayType); !isList && fn.Name.Name == "Mixin" {
				s.Mixins = append(s.Mixins, r.ref(n))
			}
		case *ast.CallExpr:
			if root, steps := chain(n); len(steps) > 0 && len(steps[0].args) > 0 {
				return !r.entBuilder(s, lastName(root), steps)
			}
		}
		return true
	})
}

// entBuilder reads one chain of ent's builders, and reports whether it was one.
func (r *reader) entBuilder(s *EntSchema, pkg string, steps []step) bool {
	arguments := func(methods ...string) []string {
		var texts []string
		for _, call := range steps {
			if slices.Contains(methods, call.name) {
				for _, arg := range call.args {
					texts = append(texts, r.text(arg))
				}
			}
		}
		return texts
	}
	argument := func(method string) string { return append(arguments(method), "")[0] }
	name := r.text(steps[0].args[0])
	unique := slices.ContainsFunc(steps, func(call step) bool { return call.name == "Unique" })
	switch {
	case pkg == "field":
		if column := argument("StorageKey"); column != "" {
			name = column
		}
		if s.Fields = append(s.Fields, name); unique {
			s.Unique = append(s.Unique, []string{name})
		}
	case pkg == "index" && unique:
		s.Unique = append(s.Unique, arguments("Fields", "Edges"))
	case pkg == "edge" && len(steps[0].args) == 2:
		if target, ok := steps[0].args[1].(*ast.SelectorExpr); ok {
			s.Edges = append(s.Edges, EntEdge{name, lastName(target.X), argument("Field"), argument("Ref"), unique})
		}
	case pkg == "entsql" && steps[0].name == "Table":
		s.Table = name
	default:
		return false
	}
	return true
}

// entMigration reads the generated migrate/schema.go.
func (r *reader) entMigration() {
	tables := map[string]*ddl.Table{} // by variable
	targets := map[string][]*ddl.Key{}
	ast.Inspect(r.syntax, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ValueSpec:
			if len(n.Names) == 1 && len(n.Values) == 1 && r.ref(n.Values[0]) == (Ref{"entgo.io/ent/dialect/sql/schema", "Table"}) && keyed(n.Values[0], "Name") != nil {
				variable := n.Names[0].Name
				tables[variable], targets[variable] = r.entTable(n.Values[0])
				r.EntTables = append(r.EntTables, tables[variable])
			}
		case *ast.AssignStmt: // ChildTable.ForeignKeys[0].RefTable = ParentTable
			if field, ok := n.Lhs[0].(*ast.SelectorExpr); ok && field.Sel.Name == "RefTable" && len(n.Rhs) == 1 {
				list, i := indexed(field.X)
				if keys, ok := list.(*ast.SelectorExpr); ok && i < len(targets[lastName(keys.X)]) {
					if parent := tables[lastName(n.Rhs[0])]; parent != nil {
						key := *targets[lastName(keys.X)][i]
						key.Table = parent.Name
						tables[lastName(keys.X)].AddKey(key)
					}
				}
			}
		}
		return true
	})
}

// indexed splits list[i]. It returns nil for anything else.
func indexed(e ast.Expr) (list ast.Expr, i int) {
	if index, ok := e.(*ast.IndexExpr); ok {
		if literal, ok := index.Index.(*ast.BasicLit); ok {
			if i, err := strconv.Atoi(literal.Value); err == nil {
				return index.X, i
			}
		}
	}
	return nil, 0
}

// entTable also returns the foreign keys, whose targets are set elsewhere.
func (r *reader) entTable(literal ast.Expr) (*ddl.Table, []*ddl.Key) {
	columns := func(list ast.Expr) []string {
		var names []string
		for _, element := range elements(list) {
			variable, i := indexed(element)
			if all := elements(r.values[lastName(variable)]); i < len(all) {
				names = append(names, r.text(keyed(all[i], "Name")))
			}
		}
		return names
	}
	t := &ddl.Table{Name: r.text(keyed(literal, "Name"))}
	t.AddKey(ddl.Key{Kind: ddl.Primary, Columns: columns(keyed(literal, "PrimaryKey"))})
	for _, column := range elements(r.values[lastName(keyed(literal, "Columns"))]) {
		name := r.text(keyed(column, "Name"))
		if t.Columns = append(t.Columns, name); lastName(keyed(column, "Unique")) == "true" {
			t.AddKey(ddl.Key{Kind: ddl.Unique, Columns: []string{name}})
		}
	}
	for _, index := range elements(keyed(literal, "Indexes")) {
		if lastName(keyed(index, "Unique")) == "true" {
			t.AddKey(ddl.Key{Kind: ddl.Unique, Columns: columns(keyed(index, "Columns"))})
		}
	}
	var foreign []*ddl.Key
	for _, key := range elements(keyed(literal, "ForeignKeys")) {
		foreign = append(foreign, &ddl.Key{Kind: ddl.Foreign, Columns: columns(keyed(key, "Columns")), References: columns(keyed(key, "RefColumns"))})
	}
	return t, foreign
}
