package propose

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// keyFixes add the tenant to the key of a cache: in its helper, or else wherever that key is built.
func (p *Program) keyFixes(use expr) (fixes []finding.Fix) {
	handle, key, ok := keyIn(use)
	if !ok {
		return nil
	}
	key = key.origin()
	fixes = p.helperFixes(key, 0)
	if keys, ok := p.keysOf(handle); ok {
		fixes = append(fixes, p.familyFix(key, keys))
	}
	return fixes
}

// keyIn returns the cache and the key of an index expression or a call.
func keyIn(use expr) (handle, key expr, ok bool) {
	switch node := use.node.(type) {
	case *ast.IndexExpr:
		return use.with(node.X), use.with(node.Index), isString(use.with(node.Index).typ())
	case *ast.CallExpr:
		i := slices.IndexFunc(node.Args, func(arg ast.Expr) bool { return isString(use.with(arg).typ()) })
		method, _ := ast.Unparen(node.Fun).(*ast.SelectorExpr)
		switch {
		case i >= 0 && use.Info.Selections[method] != nil:
			return use.with(method.X), use.with(node.Args[i]), true
		case i >= 1: // as in delete
			return use.with(node.Args[i-1]), use.with(node.Args[i]), true
		}
	}
	return handle, key, false
}

// helperFixes edit a function that builds a key, or a part of it, and makes no use of a tenant that it has.
func (p *Program) helperFixes(key expr, depth int) (fixes []finding.Fix) {
	const deepest = 3
	for _, part := range shapeOf(key) {
		if part.constant != "" || depth == deepest {
			continue
		}
		call := part.from.origin()
		f, decl := p.declarationOf(call.file, call.callee())
		if decl == nil || decl.Type.Results.NumFields() != 1 || !isString(call.typ()) {
			continue
		}
		results := resultsOf(f, decl)
		for _, result := range results {
			fixes = append(fixes, p.helperFixes(result, depth+1)...)
		}
		tenant, ok := p.tenantOfHelper(call, f, decl)
		if !ok {
			continue
		}
		c := new(change)
		for _, result := range results {
			if slices.ContainsFunc(result.feeds(), func(e expr) bool { return e.String() == tenant.text }) || p.tenantPart(shapeOf(result)) >= 0 {
				continue
			}
			alike, ok := p.builtLike(result)
			c.failed = c.failed || !ok
			c.rewrite(result, p.withTenant(c, result, tenant, alike, alike))
			// Code that spells the key out would go on using the old one.
			c.failed = c.failed || slices.ContainsFunc(alike, func(other expr) bool { return !slices.Contains(results, other) && isSameKey(other, result) })
		}
		fixes = append(fixes, c.fix("add "+tenant.text+" to the key in "+decl.Name.Name))
	}
	return fixes
}

func resultsOf(f *file, decl *ast.FuncDecl) (results []expr) {
	ast.Inspect(decl.Body, func(n ast.Node) bool {
		if ret, ok := n.(*ast.ReturnStmt); ok && len(ret.Results) == 1 {
			results = append(results, expr{f, ast.Unparen(ret.Results[0])}.origin())
		}
		_, isOther := n.(*ast.FuncLit)
		return !isOther
	})
	return results
}

// tenantOfHelper returns the tenant that a helper has: by its own name for it, or by what a call passes.
func (p *Program) tenantOfHelper(call expr, f *file, decl *ast.FuncDecl) (value, bool) {
	if own := p.tenantsAt(f, decl.Body.Lbrace+1, ""); len(own) > 0 {
		return own[0], true
	}
	tenants, signature := p.tenantsAt(call.file, call.node.Pos(), ""), f.Info.Defs[decl.Name].Type().(*types.Signature)
	for i, arg := range call.node.(*ast.CallExpr).Args {
		isTenant := slices.ContainsFunc(tenants, func(v value) bool { return v.text == call.with(arg).String() })
		if isTenant && !signature.Variadic() && signature.Params().At(i).Name() != "_" {
			return value{text: signature.Params().At(i).Name(), typ: signature.Params().At(i).Type()}, true
		}
	}
	return value{}, false
}

// tenantPart returns the index of the part of a key that is named like a tenant, or -1.
func (p *Program) tenantPart(s shape) int {
	return slices.IndexFunc(s, func(part part) bool { return part.constant == "" && p.isNamedTenant(part.from) })
}

// isNamedTenant looks through fields, getters and conversions.
func (p *Program) isNamedTenant(e expr) bool {
	switch node := e.node.(type) {
	case *ast.Ident:
		return p.isTenantID(node.Name)
	case *ast.SelectorExpr:
		isPart := node.Sel.Name == "String" || words.IsID(node.Sel.Name) && !words.IsParentID(node.Sel.Name)
		return p.isTenantID(node.Sel.Name) || isPart && p.isNamedTenant(e.with(node.X))
	case *ast.CallExpr:
		isConversion := len(node.Args) > 0 && (e.callee() == nil || e.callee().Pkg() != nil && e.callee().Pkg().Path() == "strconv")
		return p.isNamedTenant(e.with(node.Fun)) || isConversion && p.isNamedTenant(e.with(node.Args[0]))
	}
	return false
}

// withTenant returns a key's new shape: that of a model which differs only in
// having the tenant, or else its own with the tenant. The change fails if one
// of its family has the tenant, but in another shape.
func (p *Program) withTenant(c *change, key expr, tenant value, models, family []expr) shape {
	for _, model := range models {
		if at := p.tenantPart(shapeOf(model)); at >= 0 {
			if s, ok := shapeOf(key).following(shapeOf(model), at, tenant); ok {
				return s
			}
		}
	}
	c.failed = c.failed || slices.ContainsFunc(family, func(other expr) bool {
		return familyOf(other) == familyOf(key) && p.tenantPart(shapeOf(other)) >= 0 && familyOf(key) != noFamily
	})
	return shapeOf(key).with(tenant)
}

// A family is the keys that may name the same entries: those from one helper, or with one prefix.
type family struct{ helper, prefix string }

// noFamily is that of the keys which show neither.
var noFamily family

func familyOf(key expr) (f family) {
	s := shapeOf(key)
	if f.prefix, _ = s.prefix(); f.prefix != "" || len(s) == 0 {
		return f
	}
	if fn := s[0].from.callee(); fn != nil && fn.Pkg() != nil && key.isOwn(fn.Pkg()) {
		f.helper = nameOf(fn)
		if args := s[0].from.node.(*ast.CallExpr).Args; len(args) > 0 {
			f.prefix, _ = key.with(args[0]).constant()
		}
	}
	return f
}

func isSameKey(a, b expr) bool {
	return familyOf(a) == familyOf(b) && slices.EqualFunc(shapeOf(a), shapeOf(b), func(a, b part) bool { return a.constant == b.constant })
}

// familyFix edits every key of a key's family. keys holds those that its cache is seen to be used with.
func (p *Program) familyFix(key expr, keys []expr) finding.Fix {
	c := new(change)
	alike, ok := p.builtLike(key)
	own := familyOf(key)
	if !ok || own == noFamily && !slices.Contains(keys, key) {
		return finding.Fix{}
	}
	members := slices.DeleteFunc(slices.Concat([]expr{key}, keys, alike), func(other expr) bool { return familyOf(other) != own })
	var added value
	for i, member := range members {
		if slices.Contains(members[:i], member) || p.tenantPart(shapeOf(member)) >= 0 {
			continue
		}
		// All must print the tenant alike.
		tenants := p.tenantsAt(member.file, member.node.Pos(), wordOf(added.name))
		if len(tenants) == 0 || added.typ != nil && isString(added.typ) != isString(tenants[0].typ) || !slices.Contains(keys, member) && !p.isKey(member) {
			return finding.Fix{}
		}
		if added.typ == nil {
			added = tenants[0]
		}
		c.rewrite(member, p.withTenant(c, member, tenants[0], slices.Concat(keys, alike), members))
	}
	return c.fix("add " + added.text + " to the key, wherever that is built")
}

// keysOf returns the keys that a cache is used with. Those of a handle that is passed around cannot be listed.
func (p *Program) keysOf(handle expr) (keys []expr, ok bool) {
	obj := handle.object()
	if obj == nil || nameOf(obj) == "" {
		return nil, true
	}
	files, ok := handle.siblings, !p.IsHidden(obj.Name())
	if obj.Exported() {
		files, ok = p.mentioning(obj.Name())
	}
	for i := 0; ok && i < len(files); i++ {
		for n := range ast.Preorder(files[i].syntax) {
			node, _ := useIn(n)
			if other, key, isUse := keyIn(expr{files[i], node}); isUse && isSameHandle(other, handle) {
				keys = append(keys, key.origin())
			}
		}
	}
	return keys, ok
}

func isSameHandle(a, b expr) bool {
	if a.Types == b.Types {
		return a.object() == b.object()
	}
	return a.object() != nil && nameOf(a.object()) == nameOf(b.object())
}

// builtLike returns, from the whole module, the strings that are built with a key's helper or start as it does.
func (p *Program) builtLike(key expr) (alike []expr, ok bool) {
	own, s := familyOf(key), shapeOf(key)
	var mention string
	switch {
	case own == noFamily:
		return nil, true
	case own.helper != "":
		mention = s[0].from.callee().Name()
	case s[0].from.node != nil && s[0].from.object() != nil:
		mention = s[0].from.object().Name()
	default:
		mention = s[0].constant
	}
	files, ok := p.mentioning(mention)
	for i := 0; ok && i < len(files); i++ {
		ast.Inspect(files[i].syntax, func(n ast.Node) bool {
			switch n.(type) {
			case *ast.BinaryExpr, *ast.CallExpr:
				e := expr{files[i], n.(ast.Expr)}
				if other := shapeOf(e); isString(e.typ()) && len(other) > 0 && (familyOf(e) == own || own.helper == "" && other[0].constant == s[0].constant) {
					alike = append(alike, e)
					return false
				}
			}
			return true
		})
	}
	return alike, ok
}

// isKey reports whether a string is seen to be a key: by its use in an access, or by the name that it is given.
func (p *Program) isKey(e expr) bool {
	var name string
	switch parent := e.parent(e.node).(type) {
	case *ast.AssignStmt:
		name = e.with(parent.Lhs[0]).String()
	case *ast.ReturnStmt:
		if decl, ok := e.declarationAround(parent).(*ast.FuncDecl); ok {
			name = decl.Name.Name
		}
	case *ast.CallExpr:
		isAccess := func(a finding.Access) bool { return a.Pos == e.position(nameIn(parent)) && a.Store != "table" }
		if slices.ContainsFunc(p.Accesses, isAccess) {
			return true
		}
		if signature, i := e.with(parent).signature(), slices.Index(parent.Args, e.node); signature != nil && i >= 0 {
			name = signature.Params().At(min(i, signature.Params().Len()-1)).Name()
		}
	}
	return slices.ContainsFunc(words.Split(name), func(word string) bool { return words.Singular(word) == "key" })
}
