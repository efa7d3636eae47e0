package gosource

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

// A Hook is code that an ORM runs to restrict statements, or to fill in new rows.
type Hook struct {
	ORM ORM
	// Type is the model or mixin that the hook is for. With none it is for all.
	Type string
	// Calls says what the hook runs for.
	Calls Calls
	// Mentions holds the names and strings in the hook's code or, for Creates, those of what it sets.
	Mentions []string
}

// Calls is a set of the kinds of call that an ORM has hooks for.
type Calls uint8

// The kinds of call.
const (
	Queries Calls = 1 << iota
	Rows          // gorm's Scan, Row and Rows, which pass its query callbacks by
	Creates
	Updates
	Deletes

	mutations = Creates | Updates | Deletes
)

// gormCallbacks holds the processors of db.Callback().
var gormCallbacks = map[string]Calls{"Query": Queries, "Row": Rows, "Create": Creates, "Update": Updates, "Delete": Deletes}

// modelHooks holds the methods that gorm and bun look for on a model.
var modelHooks = map[string]Calls{
	"BeforeSelect": Queries, "BeforeUpdate": Updates, "BeforeDelete": Deletes,
	"BeforeCreate": Creates, "BeforeSave": Creates, "BeforeInsert": Creates, "BeforeAppendModel": Creates,
}

// entOperations holds the constants that limit one of ent's hooks or rules.
var entOperations = map[string]Calls{"OpCreate": Creates, "OpUpdate": Updates, "OpUpdateOne": Updates, "OpDelete": Deletes, "OpDeleteOne": Deletes}

// addHook records code that runs for some calls, as far as it adds a condition or sets a column.
func (r *reader) addHook(orm ORM, owner string, calls Calls, code ast.Node) {
	if mentions := r.mentions(code); calls&^Creates != 0 && addsCondition(mentions) {
		r.Hooks = append(r.Hooks, Hook{orm, owner, calls &^ Creates, mentions})
	}
	if set := r.assigned(code); calls&Creates != 0 && len(set) > 0 {
		r.Hooks = append(r.Hooks, Hook{orm, owner, Creates, set})
	}
}

func (r *reader) modelHook(fn *ast.FuncDecl) {
	calls := modelHooks[fn.Name.Name]
	switch {
	case calls == 0:
	case fn.Type.Params.NumFields() == 1:
		r.addHook(Gorm, r.receiver(fn), calls, fn.Body)
	default:
		r.addHook(Bun, r.receiver(fn), calls, fn.Body)
	}
}

// gormCallback reads db.Callback().Query().Before(...).Register(name, fn).
func (r *reader) gormCallback(call *ast.CallExpr) {
	var calls Calls
	_, steps := chain(call)
	for _, s := range steps {
		if s.name == "After" && len(s.args) == 1 && !strings.Contains(r.text(s.args[0]), "be") {
			return // only gorm:begin_transaction and gorm:before_* precede the statement
		}
		calls |= gormCallbacks[s.name]
	}
	callback := call.Args[len(call.Args)-1]
	if name := lastName(callback); name != "" && r.funcs[name] == nil {
		// For a function of another file, its name must do.
		r.Hooks = append(r.Hooks, Hook{Gorm, "", calls, r.mentions(callback)})
		return
	}
	r.addHook(Gorm, "", calls, callback)
}

// entHooks reads a method of a schema or a mixin, and reports whether it returns hooks.
func (r *reader) entHooks(owner string, fn *ast.FuncDecl) bool {
	switch fn.Name.Name {
	case "Interceptors":
		r.Hooks = append(r.Hooks, Hook{Ent, owner, Queries, r.mentions(fn.Body)})
	case "Hooks":
		r.entMutators(owner, listed(fn.Body))
	case "Policy":
		r.entPolicy(owner, fn.Body)
	default:
		return false
	}
	return true
}

func (r *reader) entMutators(owner string, hooks []ast.Node) {
	for _, hook := range hooks {
		calls := r.operations(hook)
		if call, ok := hook.(*ast.CallExpr); ok && len(call.Args) == 0 && r.funcs[lastName(call.Fun)] == nil {
			r.Hooks = append(r.Hooks, Hook{Ent, owner, calls & Creates, r.mentions(hook)}) // only its name is in sight
			continue
		}
		r.addHook(Ent, owner, calls, hook)
	}
}

// entPolicy reads the rules of a policy. One that is not split by kind is for all calls.
func (r *reader) entPolicy(owner string, body ast.Node) {
	split := false
	for n := range ast.Preorder(body) {
		pair, ok := n.(*ast.KeyValueExpr)
		switch {
		case ok && lastName(pair.Key) == "Query":
			split = true
			r.entRules(owner, Queries, listed(pair.Value))
		case ok && lastName(pair.Key) == "Mutation":
			split = true
			r.entRules(owner, Updates|Deletes, listed(pair.Value))
		}
	}
	if !split {
		r.entRules(owner, Queries|Updates|Deletes, listed(body))
	}
}

// onlyDecides matches the rules that allow or deny a whole call, and so filter no rows.
var onlyDecides = regexp.MustCompile(`^(?i:always)?(?i:allow|deny|require)`)

func (r *reader) entRules(owner string, calls Calls, rules []ast.Node) {
	for _, rule := range rules {
		mentions := r.mentions(rule)
		if call, ok := rule.(*ast.CallExpr); ok && onlyDecides.MatchString(lastName(call.Fun)) && !addsCondition(mentions) {
			continue
		}
		r.Hooks = append(r.Hooks, Hook{Ent, owner, calls & (Queries | r.operations(rule)), mentions})
	}
}

// entClientHooks reads client.Intercept(...) and client.Use(...), also on one entity's client.
func (r *reader) entClientHooks(fn *ast.FuncDecl) {
	ast.Inspect(fn.Body, func(n ast.Node) bool {
		call, ok := n.(*ast.CallExpr)
		if !ok {
			return true
		}
		root, _ := chain(call)
		owner := ""
		if ast.IsExported(lastName(root)) && lastName(root) != "Client" {
			owner = lastName(root)
		}
		switch lastName(call.Fun) {
		case "Intercept":
			r.Hooks = append(r.Hooks, Hook{Ent, owner, Queries, r.mentions(call)})
		case "Use":
			for _, hook := range call.Args {
				// Routers have a Use too, so the hook must be in sight.
				if slices.Contains(r.mentions(hook), "Mutator") {
					r.addHook(Ent, owner, r.operations(hook), hook)
				}
			}
		default:
			return true
		}
		return false
	})
}

// operations returns the mutations that a hook or a rule is limited to by the constants that it names.
func (r *reader) operations(code ast.Node) Calls {
	var named Calls
	mentions := r.mentions(code)
	for _, name := range mentions {
		named |= entOperations[name]
	}
	if named == 0 || slices.Contains(mentions, "Unless") {
		return mutations &^ named
	}
	return named
}

// listed returns the items of the first literal in some code, or else the code itself.
func listed(code ast.Node) []ast.Node {
	for n := range ast.Preorder(code) {
		if literal, ok := n.(*ast.CompositeLit); ok {
			items := make([]ast.Node, len(literal.Elts))
			for i, item := range literal.Elts {
				items[i] = item
			}
			return items
		}
	}
	return []ast.Node{code}
}

func addsCondition(mentions []string) bool {
	return slices.ContainsFunc(mentions, func(name string) bool { return strings.HasPrefix(name, "Where") || name == "AddClause" })
}

// inspect visits some code and the functions of the file that it refers to.
func (r *reader) inspect(root ast.Node, visit func(ast.Node)) {
	seen := map[string]bool{}
	var walk func(ast.Node)
	walk = func(code ast.Node) {
		for n := range ast.Preorder(code) {
			visit(n)
			if name, ok := n.(*ast.Ident); ok && r.funcs[name.Name] != nil && !seen[name.Name] {
				seen[name.Name] = true
				walk(r.funcs[name.Name].Body)
			}
		}
	}
	walk(root)
}

// mentions returns the names and strings in some code.
func (r *reader) mentions(code ast.Node) []string {
	var names []string
	r.inspect(code, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.Ident:
			names = append(names, n.Name)
		case *ast.BasicLit:
			names = append(names, n.Value)
		}
	})
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// assigned returns the names of the fields and columns that some code sets.
func (r *reader) assigned(code ast.Node) []string {
	var names []string
	r.inspect(code, func(n ast.Node) {
		switch n := n.(type) {
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				if field, ok := target.(*ast.SelectorExpr); ok {
					names = append(names, field.Sel.Name)
				}
			}
		case *ast.CallExpr:
			switch name := lastName(n.Fun); {
			case len(n.Args) == 0:
			case slices.Contains([]string{"SetColumn", "SetField", "LookUpField", "FieldByName"}, name):
				names = append(names, r.text(n.Args[0]), lastName(n.Args[0]))
			case strings.HasPrefix(name, "Set"):
				names = append(names, name)
			}
		}
	})
	return names
}
