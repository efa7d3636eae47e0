package ir

import (
	"slices"
	"strings"
)

// Links says what a body refers to.
type Links struct {
	// Refs holds all that its evaluation may ask about, in the order of the code.
	Refs []Ref
	// Values holds the declared functions that it uses as values.
	Values []FuncValue
	// Changes names the package variables that it may change.
	Changes []string
	// Paths holds its constants that look like the paths of URLs.
	Paths []string
}

// A Ref is a function, a type, an interface's method, or a holder of function values.
type Ref struct {
	Kind         RefKind
	Name, Method string
}

// RefKind says what a Ref names.
type RefKind uint8

// The kinds of reference.
const (
	ToFunction RefKind = iota
	ToType             // one that is put in an interface
	ToMethod
	ToHolder // the field or variable that a called value was loaded from, or a queue that is sent to
)

// A FuncValue says how to call a declared function.
type FuncValue struct {
	Name string
	Call *CallInfo
}

func linksOf(body *Body) (links Links) {
	seen := map[Ref]bool{}
	add := func(ref Ref) {
		if ref.Name != "" && !seen[ref] {
			seen[ref], links.Refs = true, append(links.Refs, ref)
		}
	}
	for in := range body.Instructions {
		switch {
		case in.Op == OpClosure:
			if add(Ref{Kind: ToFunction, Name: in.Text}); in.Call != nil {
				links.Values = append(links.Values, FuncValue{in.Text, in.Call})
			}
		case in.Op == OpTyped && strings.Contains(in.Text, "."):
			add(Ref{Kind: ToType, Name: in.Text})
		case in.Op == OpConst && IsPath(in.Text):
			links.Paths = append(links.Paths, in.Text)
		case in.Op == OpPut:
			add(Ref{Kind: ToHolder, Name: in.Text})
		}
		switch {
		case in.Call == nil:
		case in.Call.Target == ViaName:
			add(Ref{Kind: ToFunction, Name: in.Call.Callee})
		case in.Call.Target == ViaInterface:
			add(Ref{ToMethod, in.Call.Callee, in.Call.Method})
		case in.Call.Target == ViaValue:
			add(Ref{Kind: ToHolder, Name: in.Call.Callee})
		}
	}
	links.Changes = changedGlobals(body)
	return links
}

func changedGlobals(body *Body) (changed []string) {
	holds := map[Reg]string{}
	for in := range body.Instructions {
		if in.Op == OpGlobal {
			holds[in.Dst] = in.Text
		}
		for k := 0; k < len(in.Args) && len(holds) > 0; k++ {
			switch name, ok := holds[in.Args[k]]; {
			case !ok, in.Op == OpKey, in.Op == OpLen, in.Op == OpElemAddr, in.Op == OpIsEmpty:
			case in.Op == OpCall && onlyReadsMaps(in.Call):
			case in.Op == OpLoad, in.Op == OpCopy:
				holds[in.Dst] = name
			case in.Op != OpLookup && in.Op != OpIndex:
				changed = append(changed, name)
			case in.Class.Is(Container):
				holds[in.Dst] = name
			}
		}
	}
	slices.Sort(changed)
	return slices.Compact(changed)
}

func onlyReadsMaps(call *CallInfo) bool {
	return call.Target == ViaLibrary && slices.Contains([]string{"Keys", "Values", "All", "Clone"}, call.Method)
}

// IsPath reports whether a text looks like the path of a URL, or the full name of an RPC.
func IsPath(text string) bool {
	return len(text) > 1 && text[0] == '/' && !strings.ContainsAny(text, " \n")
}
