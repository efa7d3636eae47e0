package golang

import (
	"go/ast"
	"go/types"
	"slices"
)

// matchedSettings returns the labels of the settings that name something which the package declares or uses.
func (l *lowerer) matchedSettings() []string {
	symbols := l.Config.Symbols()
	if len(symbols) == 0 {
		return nil
	}
	var labels []string
	for member := range l.mentionedMembers() {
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

func (l *lowerer) mentionedMembers() map[packageMember]bool {
	members := map[packageMember]bool{}
	add := func(obj types.Object, name string) {
		if obj.Pkg() != nil {
			members[packageMember{obj.Pkg(), name}] = true
		}
	}
	for _, objects := range []map[*ast.Ident]types.Object{l.Info.Defs, l.Info.Uses} {
		for _, obj := range objects {
			switch obj := obj.(type) {
			case *types.Func:
				add(obj, display(obj))
			case *types.Var:
				// A library may offer its calls as values of function types.
				if named := namedOf(obj.Type()); named != nil {
					add(named.Obj(), named.Obj().Name())
				}
			}
		}
	}
	for _, selection := range l.Info.Selections {
		if owner := namedOf(selection.Recv()); owner != nil && selection.Kind() == types.FieldVal {
			add(owner.Obj(), owner.Obj().Name()+"."+selection.Obj().Name())
		}
	}
	return members
}
