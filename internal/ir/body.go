package ir

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/codec"
)

// A Func is a function.
type Func struct {
	Name    string // unique in the program
	Display string // "Store.Get"; for a function literal, that of its declaration
	Pos     Pos
	// Lines counts those from Pos to its end. It is 0 for a function that is not written in one place.
	Lines int32
	Flags FuncFlag
	// Vars holds the receiver and the parameters, Params in all, and then the
	// free variables. They are the first registers.
	Vars    []Var
	Params  int32
	Results []Var
	// Role is what the function's name says that it does to a store.
	Role StoreRole
	// Failure says why the function has no body.
	Failure string
	// Links is what a program needs of the body in order to be linked, so that most bodies are never decoded.
	Links Links
	// HeaderDigest identifies what is declared of the function, and BodyDigest its code. Both stay the same when it moves.
	HeaderDigest, BodyDigest uint64
	body                     *codec.Lazy[Body]
}

// A Body is the code of a function.
type Body struct {
	Registers int32
	// Blocks come after their predecessors, but for the edges back to a loop's
	// header. The blocks of a loop stand together.
	Blocks []Block
}

// Body returns the function's code, which is empty if it has a Failure.
func (f *Func) Body() *Body {
	if f.body == nil {
		return new(Body)
	}
	return f.body.Get()
}

// TakesAsText reports whether a value is one of the function's parameters, and that is text.
func (f *Func) TakesAsText(value *Term) bool {
	return value.Kind == KindParam && value.Index() < len(f.Vars) && f.Vars[value.Index()].Class.Is(Text)
}

// SetBody gives a function its code, and derives the ids and the links.
func (f *Func) SetBody(body *Body) {
	body.identify(len(f.Vars))
	f.body, f.Links = codec.Ready(body), linksOf(body)
}

// Branch returns where the condition of a branch is computed, if that is known.
func (b *Body) Branch(id ID) Pos {
	if i := slices.IndexFunc(b.Blocks, func(block Block) bool { return block.ID == id }); i >= 0 {
		return b.Blocks[i].Pos
	}
	return Pos{}
}

// Instructions yields those of all blocks.
func (b *Body) Instructions(yield func(*Instr) bool) {
	for _, block := range b.Blocks {
		for i := range block.Instrs {
			if !yield(&block.Instrs[i]) {
				return
			}
		}
	}
}

// FuncFlag is a set of facts about a function.
type FuncFlag uint16

// The flags.
const (
	IsMethod      FuncFlag = 1 << iota
	IsLiteral              // a function literal, evaluated inside its declaration
	IsRPC                  // a method that a generated server calls with the client's message
	IsGenerated            // declared in a generated file
	IsStartup              // init or main
	IsGuard                // declared to be an owner check
	IsAccessor             // declared to return the tenant
	IgnoresTenant          // has a tenant parameter that it never uses
	Forgives               // a deferred literal may turn its failure, or its panic, into success
	IsLoopBody             // the body of a range over a function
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
	// TenantField is the path to the tenant in a Holder, if it has one field for that.
	TenantField []string
	// Origin is set if the client or the model chooses the value.
	Origin Origin
	// Bound holds the fields of a typed handler's input, if their tags say which part of a request fills each.
	Bound []ShapeField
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
	Plural  // a slice of plain values
	Payload // a struct that is named as a job or an event is
	Relay   // middleware that takes it stops the chain unless it passes the request on
)

// Is reports whether any of the classes apply.
func (c Class) Is(classes Class) bool { return c&classes != 0 }

// A Reg holds one value of a function. Registers are assigned in order.
type Reg int32

// A Block is a run of instructions, of which the phis come first.
type Block struct {
	// ID is set if the block ends in a branch, or is the header of a loop.
	ID     ID
	Instrs []Instr
	// Succs has one edge, or two for when Cond is true and when it is false.
	Succs []Edge
	Cond  Reg
	// Pos is where Cond is computed.
	Pos Pos
	// Loop is set for the header of a loop.
	Loop *Loop
}

// An Edge leads to a block, whose phis then take their argument number Phi.
type Edge struct{ To, Phi int32 }

// A Loop is the blocks from its header up to End.
type Loop struct {
	End   int32
	Flags LoopFlag
	// Over is the list or map that a Ranges loop goes through.
	Over Reg
}

// LoopFlag is a set of facts about a loop.
type LoopFlag uint8

// The flags.
const (
	Iterates  LoopFlag = 1 << iota // its header only asks whether there is more to do
	Ranges                         // it visits each element of Over
	Backward                       // from the last to the first
	Separates                      // it builds text, and treats the first round differently
	Partial                        // it may pass over some elements of a list
)

// Is reports whether the loop has any of the flags.
func (l *Loop) Is(flags LoopFlag) bool { return l.Flags&flags != 0 }

// An Instr computes Dst from Args. Class and Mark describe the result.
type Instr struct {
	Op    Op
	Class Class
	Mark  Mark
	Dst   Reg
	Num   int32
	ID    ID
	Args  []Reg
	Text  string
	Pos   Pos
	Call  *CallInfo
	// Shape describes the fields of an OpTyped's type.
	Shape *Term
}

// Op is an operation.
type Op uint8

// The operations. x, y and z are the arguments.
const (
	OpConst     Op = iota // the string Text, or with Num 1 another literal
	OpUnknown             // a value that is not followed, or an input of the Origin Num
	OpRest                // a list without its first item
	OpFirst               // the first Args[1] items of a list
	OpGlobal              // the address of the package variable Text
	OpNew                 // the address of a zero value; Num is an array's length, or -1 for a map
	OpCopy                // x, with the mark
	OpFieldAddr           // &x.Text
	OpElemAddr            // &x[y] for a constant y; see OpIndex for the others
	OpLoad                // *x; Num 1 means that it is a long-lived list of rows, named Text
	OpStore               // *x = y; Mark says how long x lives
	OpField               // x.Text
	OpIndex               // x[y] for a constant y; else the element that the loop with header Num-1 is at, or the one that -Num names; Text is RangeKey if the loop examines the key
	OpLookup              // x[y] of a map
	OpKey                 // the key of x that the loop with header Num-1 is at
	OpUpdate              // x[y] = z
	OpDelete              // delete(x, y), or clear(x)
	OpValue               // the present content of the slice or interface x, with the mark
	OpAppend              // append(x, y...)
	OpConcat              // x + y
	OpSum                 // x + y
	OpLen                 // len(x)
	OpDerive              // computed from the arguments, with the flags in Num
	OpTest                // a comparison of x and y other than equality
	OpSame                // x == y
	OpIsEmpty             // x is zero
	OpIsNil               // the pointer x to a plain value is nil
	OpAddress             // the address x of a plain value, as it is passed on
	OpMatches             // x has one of several types that are tried
	OpFailed              // the error x is not nil
	OpNot                 // !x
	OpTyped               // x in an interface; Text is its type, and Mark its flags
	OpPhi                 // one argument for each of the block's edges
	OpClosure             // the function Text with the arguments as its bindings; Num 1 binds the receiver; Call describes a call of it
	OpCall                // see CallInfo; the results go to Dst and the registers after it
	OpPut                 // x <- y; Text names the holder of a queue of jobs, and Shape describes those
	OpTake                // <-x; Text and Shape are as for OpPut, but only a job that is no function has a Shape
	OpSend                // a job is queued whose tenant field Text is x
	OpReturn
	OpStop // the path ends in a panic
)

// CallInfo describes a call. Its instruction's Args are the receiver, if there
// is one, and the arguments; for ViaValue, the function comes first.
type CallInfo struct {
	Target Target
	// Callee is a function's name, an interface's name, a library symbol, or the
	// field or variable that a function value was loaded from.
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
	// Statement is set for a call of one of the project's interfaces that is handed SQL.
	// It is the library symbol that the call has if no implementation is in sight.
	Statement string
	// TypeArgs holds those of a generic callee that are structs, or type parameters themselves.
	TypeArgs []TypeArg
}

// A TypeArg gives the type parameter Param a type, which is described as for OpTyped.
type TypeArg struct {
	Param, Name string
	Flags       uint32
	Shape       *Term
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

// The Nums of a loop's OpPhi.
const (
	// Resets says that its value may say nothing of earlier rounds.
	Resets = iota + 1
	// Joins says that each round joins an error to it.
	Joins
)

// What an OpTest asks, as its Num.
const (
	IsShorter = iota + 1 // one length is less than another
	IsAbove              // the first operand is greater than the second, or no less
	IsBelow
)
