package golang

import (
	"go/ast"
	"go/types"
	"slices"
)

// matchedSettings returns the labels of the settings that name something which a file declares or uses.
func (l *lowerer) matchedSettings(file *ast.File) []string {
	symbols := l.Config.Symbols()
	if len(symbols) == 0 {
		return nil
	}
	var labels []string
	for member := range l.mentionedMembers(file) {
		for _, symbol := range symbols {
			if symbol.Matches(member.pkg.Path(), member.name) {
				labels = append(labels, symbol.Label)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(labels)))
}

// A packageMember is Func, Type, Type.Method or Type.Field of a package.
type packageMember struct {
	pkg  *types.Package
	name string
}

func (l *lowerer) mentionedMembers(file *ast.File) map[packageMember]bool {
	members := map[packageMember]bool{}
	add := func(obj types.Object, name string) {
		if obj.Pkg() != nil {
			members[packageMember{obj.Pkg(), name}] = true
		}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.Ident:
			switch obj := l.Info.ObjectOf(node).(type) {
			case *types.Func:
				add(obj, display(obj))
			case *types.Var:
				// A library may offer its calls as values of function types.
				if named := namedOf(obj.Type()); named != nil {
					add(named.Obj(), named.Obj().Name())
				}
			}
		case *ast.SelectorExpr:
			if selection := l.Info.Selections[node]; selection != nil && selection.Kind() == types.FieldVal && namedOf(selection.Recv()) != nil {
				owner := namedOf(selection.Recv()).Obj()
				add(owner, owner.Name()+"."+selection.Obj().Name())
			}
		}
	}
	return members
}
