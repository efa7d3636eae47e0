package ir

import "slices"

// A Package is the lowered code of one Go package.
type Package struct {
	Path string
	// Files starts with those that the package is made of. Line directives may add more.
	Files []string
	// Parts holds one for each file, and last that of the declarations and the initialisers of variables.
	Parts []*Part
	// Content is that of all parts together.
	Content
}

// A Part is what one file adds to its package. It is lowered and encoded by itself.
type Part struct {
	Content
	// Usage is what the lowering of the other files depends on.
	Usage []Note

	// encoded is set if the part was decoded.
	encoded []byte
}

// A Note is something that a body shows about a field, variable, type or function of its package.
type Note struct {
	Kind          NoteKind
	Subject       string
	Symbol, Value string
	Boundary      Boundary
	Origin        Origin
}

// NoteKind says what a Note is about. Only the lowering knows the kinds.
type NoteKind uint8

// Content is what a package, or a part of one, declares.
type Content struct {
	// NamesTenant is set if a tenant word occurs in the package.
	NamesTenant bool
	// TenantInContext is set if the package keeps a tenant in contexts.
	TenantInContext bool
	// ForTests is set for a package of test doubles or test helpers.
	ForTests bool
	// Settings holds the labels of the configuration's symbols that the package declares or uses.
	Settings   []string
	Funcs      []*Func
	Types      []Type // the concrete types that have methods
	Interfaces []Type // the project's interfaces that the package calls, and maybe others
	Allows     []Allow
	StoreAPI   []StoreMethod
	// Boxed names the project's types that the package puts in interfaces.
	Boxed []string
	// Reflected names the functions that it puts in empty interfaces of its own, from which reflection may call them.
	Reflected []string
	Flows     []Flow
	// LostCalls names the functions that are used by bodies which could not be analysed.
	LostCalls []string
}

// NewPackage returns the package that consists of some parts.
func NewPackage(path string, files []string, parts []*Part) *Package {
	p := &Package{Path: path, Files: files, Parts: parts}
	for _, part := range parts {
		for i := 0; i < len(part.Funcs) && part.encoded == nil; i++ {
			part.Funcs[i].seal()
		}
		p.NamesTenant, p.TenantInContext = p.NamesTenant || part.NamesTenant, p.TenantInContext || part.TenantInContext
		p.ForTests = p.ForTests || part.ForTests
		p.Settings, p.Funcs = append(p.Settings, part.Settings...), append(p.Funcs, part.Funcs...)
		p.Types, p.Interfaces = append(p.Types, part.Types...), append(p.Interfaces, part.Interfaces...)
		p.Allows, p.StoreAPI = append(p.Allows, part.Allows...), append(p.StoreAPI, part.StoreAPI...)
		p.Reflected = append(p.Reflected, part.Reflected...)
		p.Boxed, p.Flows = append(p.Boxed, part.Boxed...), append(p.Flows, part.Flows...)
		p.LostCalls = append(p.LostCalls, part.LostCalls...)
	}
	slices.Sort(p.Settings)
	p.Settings = slices.Compact(p.Settings)
	return p
}

// HasLineDirectives reports whether positions lie in other files than the package's own.
func (p *Package) HasLineDirectives() bool { return len(p.Files) >= len(p.Parts) }

// A Flow says that the function values in From can get to To. Both name a
// function, a field, a package variable, or a parameter or result of a function.
type Flow struct{ From, To string }

// Pos is a position in one of a package's files. Line 0 means none.
type Pos struct{ File, Line, Column int32 }

// A Type is a named type with its methods, sorted by name.
type Type struct {
	Name    string
	Methods []Method
}

// A Method of a concrete type is implemented by the function Func, whose
// receiver is reached through the embedded fields in Through.
type Method struct {
	Name string
	// Signature is a hash of the parameter and result types, or 0 if they are generic.
	Signature uint64
	Arity     int32
	Func      string
	Through   []string
	// Embedded names the project's interface that it is promoted from. Func is then "".
	Embedded string
	// TypeArgs holds those of the embedded generic type that declares it.
	TypeArgs []TypeArg
}

// An Allow is a //tenantvet:allow comment, valid or not.
type Allow struct {
	Pos    Pos
	Func   string // the display name of the declaration it is in, if any
	Text   string // the whole comment
	Rules  []string
	Reason string
	// Start is 1 for a comment that has a line to itself, else its column.
	Start int32
	// It covers the lines From to To of its file, or with WholePackage every file.
	From, To     int32
	WholePackage bool
	// NearMiss is set for a comment that only resembles one.
	NearMiss bool
}

// A StoreMethod is an exported method of one of the project's stores whose
// signature does not demand a tenant.
type StoreMethod struct {
	Pos     Pos
	Display string
	Func    string // empty for a method of an interface
	// Optional names the parameter that makes the tenant optional, if there is one.
	Optional string
}
