package ir

import "slices"

// A Package is the lowered code of one Go package.
type Package struct {
	Path string
	// NamesTenant is set if a tenant word occurs in the package.
	NamesTenant bool
	// TenantInContext is set if the package keeps a tenant in contexts.
	TenantInContext bool
	// ForTests is set for a package of test doubles or test helpers.
	ForTests bool

	Files      []string
	Funcs      []*Func
	Types      []Type // the concrete types that have methods
	Interfaces []Type // the project's interfaces that the package calls
	Shapes     []*Term
	Allows     []Allow
	StoreAPI   []StoreMethod
}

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

// A Func is a function body whose control flow has no cycles: a loop's body
// appears once, and is followed by a second copy of its header.
type Func struct {
	Name    string // unique in the program
	Display string // "Store.Get"; for a function literal, that of its declaration
	Pos     Pos
	Flags   FuncFlag
	// Vars holds the receiver and the parameters, Params in all, and then the
	// free variables. They are the first registers.
	Vars    []Var
	Params  int32
	Results []Var
	// Role is what the function's name says that it does to a store.
	Role      StoreRole
	Registers int32
	// Blocks come after their predecessors.
	Blocks []Block
	// Failure says why the function has no body.
	Failure string
}

// FuncFlag is a set of facts about a function.
type FuncFlag uint16

// The flags.
const (
	IsMethod      FuncFlag = 1 << iota
	IsLiteral              // a function literal, evaluated inside its declaration
	IsPrivate              // unexported and only ever called directly, so all its callers are in sight
	IsGenerated            // declared in a generated file
	IsStartup              // init or main
	IsGuard                // declared to be an owner check
	IsAccessor             // declared to return the tenant
	IgnoresTenant          // has a tenant parameter that it never uses
)

// Is reports whether the function has any of the flags.
func (f *Func) Is(flags FuncFlag) bool { return f.Flags&flags != 0 }

// StoreRole says that, by their names, a method does something to a store.
type StoreRole struct {
	Known  bool
	Store  Store
	Action Action
}

// A Var is a parameter, free variable or result.
type Var struct {
	Name  string
	Class Class
	Mark  Mark
	// Origin is set if the client or the model chooses the value.
	Origin Origin
}

// Class is what the evaluation needs to know of a type.
type Class uint16

// The classes.
const (
	Reference Class = 1 << iota // what it refers to can be changed through it
	Context
	Error
	Bool
	Numeric
	Text
	Function
	Request   // an HTTP request, its writer, or a framework's context for both
	Messages  // a list of a conversation's messages
	Container // a map, or a library's cache
	Structured
	Dynamic // an interface
)

// Is reports whether any of the classes apply.
func (c Class) Is(classes Class) bool { return c&classes != 0 }

// A Reg holds one value of a function. Registers are assigned in order.
type Reg int32

// A Block is a run of instructions.
type Block struct {
	Instrs []Instr
	// Preds lists the incoming edges in the order of each phi's arguments.
	Preds []Edge
	// Cond is tested if Branches is set.
	Cond     Reg
	Branches bool
	// AfterLoop is set for the second copy of a loop's header, whose first edge
	// is taken when the body does not run.
	AfterLoop bool
}

// An Edge leaves a block on one side of its condition.
type Edge struct {
	From int32
	Side Side
}

// Side is the outcome of a block's condition.
type Side uint8

// The sides.
const (
	Always Side = iota
	WhenTrue
	WhenFalse
)

// An Instr computes Dst from Args. Class and Mark describe the result.
type Instr struct {
	Op    Op
	Class Class
	Mark  Mark
	Dst   Reg
	Num   int32
	Args  []Reg
	Text  string
	Pos   Pos
	Call  *CallInfo
}

// Op is an operation.
type Op uint8

// The operations. x, y and z are the arguments.
const (
	OpConst     Op = iota // the string Text, or with Num 1 another literal
	OpUnknown             // a value that is not followed, or an input of the Origin Num
	OpGlobal              // the address of the package variable Text
	OpNew                 // the address of a zero value; Num is an array's length, or -1 for a map
	OpCopy                // x, with the mark
	OpFieldAddr           // &x.Text
	OpElemAddr            // &x[y]
	OpLoad                // *x
	OpStore               // *x = y
	OpField               // x.Text
	OpIndex               // x[y], or any element without y
	OpLookup              // x[y] of a map
	OpKey                 // any key of x
	OpUpdate              // x[y] = z
	OpDelete              // delete(x, y)
	OpValue               // the present content of the slice or interface x, with the mark
	OpAppend              // append(x, y...)
	OpConcat              // x + y
	OpSum                 // x + y
	OpLen                 // len(x)
	OpDerive              // computed from the arguments
	OpTest                // a comparison of x and y other than equality
	OpSame                // x == y
	OpIsEmpty             // x is zero
	OpFailed              // the error x is not nil
	OpNot                 // !x
	OpTyped               // x in an interface; Text is its type, Mark its flags, and Num indexes Shapes
	OpPhi                 // one argument for each of the block's edges
	OpClosure             // the function Text with the arguments as its bindings; Num 1 binds the receiver; a Mark declares a guard
	OpCall                // see CallInfo; the results go to Dst and the registers after it
	OpSend                // a job is queued whose tenant field Text is x
	OpReturn
	OpStop // the path ends in a panic
)

// CallInfo describes a call. Its instruction's Args are the receiver, if there
// is one, and the arguments; for ViaValue, the function comes first.
type CallInfo struct {
	Target Target
	// Callee is a function's name, an interface's name, or a library symbol.
	Callee string
	// Method is the bare name, and Display the name for messages.
	Method, Display string
	Flags           CallFlag
	// Params describes the receiver and the arguments.
	Params  []Var
	Results []Var
	Role    StoreRole
	// Fields lists the tenant fields of the arguments, for calls of the project's own methods.
	Fields []TenantField
}

// A TenantField is where an argument that is a struct keeps a tenant.
type TenantField struct {
	Arg  int32
	Path []string
	Mark Mark
}

// Target says how a call finds its function.
type Target uint8

// The targets.
const (
	ViaName      Target = iota // one of the project's functions
	ViaInterface               // one of the project's interfaces
	ViaValue
	ViaLibrary
)

// CallFlag is a set of facts about a call.
type CallFlag uint16

// The flags.
const (
	HasReceiver    CallFlag = 1 << iota
	Async                   // started by a go statement
	Deferred                // runs when the function returns
	StatusIgnored           // its last result is an ok or an error, and is not used
	ResultsIgnored          // no result but the status is used
	SiblingsScoped          // other methods, options or elements of the store have a tenant
	Guards                  // declared to be an owner check
	Accesses                // declared to return the tenant
)

// Is reports whether the call has any of the flags.
func (c *CallInfo) Is(flags CallFlag) bool { return c.Flags&flags != 0 }

// Mentions reports whether a string constant occurs in the function.
func (f *Func) Mentions(text string) bool {
	return len(f.Blocks) > 0 && slices.ContainsFunc(f.Blocks[0].Instrs, func(in Instr) bool { return in.Op == OpConst && in.Text == text })
}
