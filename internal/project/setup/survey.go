package setup

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A sighting is something in the code, with its place.
type sighting struct{ name, place string }

func (s sighting) String() string { return s.name + " (" + s.place + ")" }

// A survey is what the hand-written Go code shows, by the word that a name ends with.
type survey struct {
	// parameters counts the parameters such as accountID, and fields those of structs.
	parameters, fields map[string]int
	// bareParameters and bareFields count those that are named by the word alone.
	bareParameters, bareFields map[string]int
	// leads counts the signatures in which the word's id comes before other ids.
	leads map[string]int
	// copies counts the places where the first word's id is set to, or compared with, the second's.
	copies map[[2]string]int
	// accessors holds the functions that take a value from a context or a request.
	accessors map[string][]sighting
	// connections holds the functions that return a database for one tenant.
	connections map[string][]sighting
	// settings holds the statements that tell the database whose session it is.
	settings []sighting

	root string
	fset *token.FileSet
}

func surveyFiles(root string, paths []string) *survey {
	s := &survey{
		parameters: map[string]int{}, fields: map[string]int{}, bareParameters: map[string]int{}, bareFields: map[string]int{},
		leads: map[string]int{}, copies: map[[2]string]int{},
		accessors: map[string][]sighting{}, connections: map[string][]sighting{}, root: root,
	}
	for _, path := range paths {
		src, err := os.ReadFile(path)
		if err != nil || generated.Match(src[:min(len(src), 2048)]) {
			continue
		}
		s.fset = token.NewFileSet()
		// A file with syntax errors still gives evidence.
		file, _ := parser.ParseFile(s.fset, path, src, parser.SkipObjectResolution)
		ast.Inspect(file, s.visit)
	}
	// The plainest name is the best example.
	for _, found := range s.accessors {
		slices.SortStableFunc(found, func(a, b sighting) int { return len(subject(a.name)) - len(subject(b.name)) })
	}
	return s
}

var (
	generated      = regexp.MustCompile(`(?m)^// Code generated .* DO NOT EDIT`)
	sessionSetting = regexp.MustCompile(`(?i)\b(set_config\(\s*'|set\s+(local\s+|session\s+)?)\w+\.\w+`)
	oneCondition   = regexp.MustCompile(`(\w+) *= *(?:\?|\$1).$`)
	databaseType   = regexp.MustCompile(`^\*?(sqlx?\.(DB|Conn)|gorm\.DB|bun\.DB|pgxpool\.Pool|pgx\.Conn|mongo\.Database|ent\.Client)$`)
)

func (s *survey) at(n ast.Node, name string) sighting {
	position := s.fset.Position(n.Pos())
	return sighting{name, fmt.Sprintf("%s:%d", relative(s.root, position.Filename), position.Line)}
}

func relative(root, path string) string {
	if rel, err := filepath.Rel(root, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

func (s *survey) visit(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.FuncType:
		count(s.parameters, s.bareParameters, n.Params)
		if ids := slices.DeleteFunc(names(n.Params), func(name string) bool { return !words.IsID(name) }); len(ids) > 1 {
			s.leads[idWord(ids[0])]++
		}
	case *ast.KeyValueExpr:
		s.copied(lastName(n.Key), n.Value)
	case *ast.AssignStmt:
		s.copied(lastName(n.Lhs[0]), n.Rhs[0])
	case *ast.CallExpr:
		s.bound(n.Args)
	case *ast.StructType:
		count(s.fields, s.bareFields, n.Fields)
	case *ast.FuncDecl:
		s.function(n)
	case *ast.BasicLit:
		if strings.Contains(n.Value, "set_config") || strings.Contains(n.Value, "SET LOCAL ") {
			if statement := sessionSetting.FindString(n.Value); statement != "" {
				s.settings = append(s.settings, s.at(n, statement[strings.LastIndexAny(statement, "' \t\n")+1:]))
			}
		}
	}
	return true
}

// idWord returns the account of accountID and ownerAccountID, or "".
func idWord(name string) string {
	if parts := words.Split(name); len(parts) > 1 && words.IsID(name) {
		return parts[len(parts)-2]
	}
	return ""
}

func names(list *ast.FieldList) []string {
	var all []string
	if list != nil {
		for _, field := range list.List {
			for _, name := range field.Names {
				all = append(all, name.Name)
			}
		}
	}
	return all
}

func count(ids, bare map[string]int, list *ast.FieldList) {
	for _, name := range names(list) {
		if word := idWord(name); word != "" {
			ids[word]++
		} else {
			bare[strings.ToLower(name)]++
		}
	}
}

// lastName returns the name that a variable or a field goes by, or "".
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

func (s *survey) copied(name string, value ast.Expr) {
	if to, from := idWord(name), idWord(lastName(value)); to != "" && from != "" {
		s.copies[[2]string{to, from}]++
	}
}

// bound notes a condition with its one value, as in Where("team_id = ?", tenantID).
func (s *survey) bound(args []ast.Expr) {
	if len(args) != 2 {
		return
	}
	if text, ok := args[0].(*ast.BasicLit); ok {
		if m := oneCondition.FindStringSubmatch(text.Value); m != nil {
			s.copied(m[1], args[1])
		}
	}
}

func (s *survey) function(fn *ast.FuncDecl) {
	if fn.Body == nil || fn.Type.Results.NumFields() == 0 {
		return
	}
	if databaseType.MatchString(types.ExprString(fn.Type.Results.List[0].Type)) && !calls(fn.Body, "Where", "Scopes", "Model", "Joins") {
		for _, name := range names(fn.Type.Params) {
			if word := idWord(name); word != "" {
				s.connections[word] = append(s.connections[word], s.at(fn, fn.Name.Name))
			}
		}
	}
	if result := types.ExprString(fn.Type.Results.List[0].Type); fn.Type.Params.NumFields() != 1 || slices.Contains([]string{"bool", "*bool", "error"}, result) {
		return
	}
	switch source := types.ExprString(fn.Type.Params.List[0].Type); {
	case !strings.HasSuffix(source, "Context") && !strings.HasSuffix(source, ".Ctx") && source != "*http.Request":
	case fn.Recv == nil && (calls(fn.Body, "Value", "Context", "Get", "MustGet", "Locals") || len(fn.Body.List) <= 3):
		if word := accessorWord(fn); word != "" {
			s.accessors[word] = append(s.accessors[word], s.at(fn, fn.Name.Name))
		}
	}
}

// subject returns the words of an accessor's name that say what it returns.
func subject(name string) []string {
	return slices.DeleteFunc(slices.Clone(words.Split(name)), func(part string) bool {
		return slices.Contains([]string{"id", "uuid", "from", "of", "context", "ctx", "request", "get", "must", "current"}, part)
	})
}

// accessorWord returns the account of AccountIDFromContext, and of FromContext that returns an Account.
func accessorWord(fn *ast.FuncDecl) string {
	parts := subject(fn.Name.Name)
	if len(parts) == 0 {
		parts = subject(types.ExprString(fn.Type.Results.List[0].Type))
	}
	if len(parts) == 0 {
		return ""
	}
	return parts[len(parts)-1]
}

func calls(body ast.Node, methods ...string) bool {
	for n := range ast.Preorder(body) {
		if call, ok := n.(*ast.CallExpr); ok {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && slices.Contains(methods, method.Sel.Name) {
				return true
			}
		}
	}
	return false
}
