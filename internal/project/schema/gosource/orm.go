package gosource

import (
	"go/ast"
	"go/token"
	"reflect"
	"slices"
	"strconv"
)

// A Struct is a package-level struct type.
type Struct struct {
	Name   string
	Fields []Field
}

// A Field is an exported or embedded field.
type Field struct {
	Name string
	// Type is the field's type, without pointers and slices.
	Type           Ref
	Embedded, List bool
	Tag            reflect.StructTag
}

// A TableName is what a type's TableName or CollectionName method returns.
type TableName struct {
	Type string
	// Value is empty if the method returns Constant, or something not known.
	Value      string
	Constant   Ref
	Collection bool
}

// Stored is a type that is handed to gorm.
type Stored struct {
	Type Ref
	// Migrated is set if AutoMigrate makes its table.
	Migrated bool
}

// Naming is gorm's naming strategy.
type Naming struct {
	Prefix   string
	Singular bool
}

// ORM names a library that maps structs to tables.
type ORM string

// The libraries. Those that read struct tags are named after their tag.
const (
	Gorm ORM = "gorm"
	Bun  ORM = "bun"
	Bson ORM = "bson"
	Ent  ORM = "ent"
	Sqlc ORM = "sqlc"
	Xorm ORM = "xorm"
	Pg   ORM = "pg"
	Boil ORM = "boil"
)

func (r *reader) structType(spec *ast.TypeSpec) {
	body, ok := spec.Type.(*ast.StructType)
	if !ok || body.Fields == nil {
		return
	}
	s := Struct{Name: spec.Name.Name}
	for _, declared := range body.Fields.List {
		field := Field{Type: r.ref(declared.Type)}
		_, field.List = declared.Type.(*ast.ArrayType)
		if declared.Tag != nil {
			tag, _ := strconv.Unquote(declared.Tag.Value)
			field.Tag = reflect.StructTag(tag)
		}
		if len(declared.Names) == 0 {
			field.Name, field.Embedded = field.Type.Name, true
			s.Fields = append(s.Fields, field)
		}
		for _, name := range declared.Names {
			if field.Name = name.Name; name.IsExported() || name.Name == "tableName" && field.Tag.Get("pg") != "" {
				s.Fields = append(s.Fields, field)
			}
		}
	}
	if len(s.Fields) > 0 {
		r.Structs = append(r.Structs, s)
	}
}

// receiver returns the name of a method's type, or "" for a function.
func (r *reader) receiver(fn *ast.FuncDecl) string {
	if fn.Recv == nil || len(fn.Recv.List) == 0 {
		return ""
	}
	return r.ref(fn.Recv.List[0].Type).Name
}

// orms reads how the file uses gorm, bun and Mongo.
func (r *reader) orms() {
	gorm := r.importsAny("gorm.io/", "github.com/jinzhu/gorm")
	for _, decl := range r.syntax.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && r.receiver(fn) != "" {
			r.method(fn)
		}
		variables := map[string]ast.Expr{} // the type or first value of each
		ast.Inspect(decl, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.CallExpr:
				if lastName(n.Fun) == "Collection" && len(n.Args) > 0 && plainName.MatchString(r.text(n.Args[0])) {
					r.Collections = append(r.Collections, r.text(n.Args[0]))
				}
				r.gormCall(n, variables, gorm)
			case *ast.CompositeLit:
				if gorm && lastName(n.Type) == "NamingStrategy" {
					r.naming(n)
				}
			default:
				noteVariables(n, variables)
			}
			return true
		})
	}
}

func noteVariables(n ast.Node, variables map[string]ast.Expr) {
	switch n := n.(type) {
	case *ast.Field:
		for _, name := range n.Names {
			variables[name.Name] = n.Type
		}
	case *ast.ValueSpec:
		for i, name := range n.Names {
			if variables[name.Name] = n.Type; n.Type == nil && i < len(n.Values) {
				variables[name.Name] = n.Values[i]
			}
		}
	case *ast.AssignStmt:
		if n.Tok == token.DEFINE && len(n.Lhs) == 1 && len(n.Rhs) == 1 {
			variables[lastName(n.Lhs[0])] = n.Rhs[0]
		}
	}
}

func (r *reader) method(fn *ast.FuncDecl) {
	switch name := fn.Name.Name; name {
	case "TableName", "CollectionName":
		table := TableName{Type: r.receiver(fn), Collection: name == "CollectionName"}
		ast.Inspect(fn.Body, func(n ast.Node) bool {
			if ret, ok := n.(*ast.ReturnStmt); ok && len(ret.Results) == 1 {
				if text := r.text(ret.Results[0]); plainName.MatchString(text) {
					table.Value = text
				} else {
					table.Constant = r.ref(ret.Results[0])
				}
			}
			return true
		})
		r.TableNames = append(r.TableNames, table)
	default:
		r.modelHook(fn)
	}
}

func (r *reader) naming(strategy ast.Expr) {
	r.Naming.Singular = lastName(keyed(strategy, "SingularTable")) == "true"
	if prefix := r.text(keyed(strategy, "TablePrefix")); plainName.MatchString(prefix) {
		r.Naming.Prefix = prefix
	}
}

func (r *reader) gormCall(call *ast.CallExpr, variables map[string]ast.Expr, importsGorm bool) {
	value := func(e ast.Expr) ast.Expr {
		if pointer, ok := e.(*ast.UnaryExpr); ok {
			e = pointer.X
		}
		if name, ok := e.(*ast.Ident); ok {
			if e = variables[name.Name]; e == nil {
				e = r.values[name.Name]
			}
		}
		return e
	}
	store := func(e ast.Expr, migrated bool) {
		if model := (Stored{r.ref(e), migrated}); model.Type.Name != "" && !slices.Contains(r.Stored, model) {
			r.Stored = append(r.Stored, model)
		}
	}
	switch name := lastName(call.Fun); {
	case name == "AutoMigrate":
		args := call.Args
		if call.Ellipsis.IsValid() && len(args) == 1 {
			args = elements(value(args[0]))
		}
		for _, arg := range args {
			store(value(arg), true)
		}
	case !importsGorm || len(call.Args) == 0:
	case slices.Contains([]string{"Model", "Create", "Save", "First", "Take", "Last", "Find", "Delete"}, name):
		store(value(call.Args[0]), false)
	case name == "Register":
		r.gormCallback(call)
	default:
		if generic, ok := call.Fun.(*ast.IndexExpr); ok && lastName(generic.X) == "G" {
			store(generic.Index, false)
		}
	}
}
