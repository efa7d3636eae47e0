package golang

import (
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

func (b *body) binary(v *ssa.BinOp) {
	x, _ := v.X.(*ssa.Const)
	if y, _ := v.Y.(*ssa.Const); x != nil && y != nil && v.Op == token.LSS && constant.Compare(x.Value, v.Op, y.Value) {
		b.define(v, ir.Instr{Op: ir.OpConst, Text: "true", Num: 1}) // as before a range over a number
		return
	}
	operands := b.info(v.X.Type()).class
	in := ir.Instr{Op: ir.OpDerive, Args: b.uses(v.X, v.Y)}
	negated := false
	switch asksFound, found := testOfIndex(v); {
	case asksFound:
		in.Op, in.Args, negated = ir.OpCopy, in.Args[:1], !found
	case v.Op == token.ADD && operands.Is(ir.Text):
		in.Op, in.Pos = ir.OpConcat, b.pos(v.Pos())
	case v.Op == token.ADD:
		in.Op = ir.OpSum
	case v.Op == token.REM:
		in.Num = int32(ir.Lossy)
	case v.Op == token.EQL || v.Op == token.NEQ:
		in.Op, negated = ir.OpSame, v.Op == token.NEQ
		if other, ok := v.Y.(*ssa.Const); ok && other.IsNil() && operands.Is(ir.Error) {
			in.Op, in.Args, negated = ir.OpFailed, in.Args[:1], !negated
		} else if ok && other.IsNil() && operands.Is(ir.Context) && !operands.Is(ir.Request) {
			in = ir.Instr{Op: ir.OpConst} // nobody passes a nil context
		} else if ok && other.IsNil() && pointsToPlain(v.X.Type()) {
			in.Op, in.Args = ir.OpIsNil, in.Args[:1]
		}
	case isInt(v.Y, 0) && (v.Op == token.GTR || v.Op == token.LEQ), isInt(v.Y, 1) && (v.Op == token.GEQ || v.Op == token.LSS):
		in.Op, in.Args, negated = ir.OpIsEmpty, in.Args[:1], v.Op == token.GTR || v.Op == token.GEQ
	case (v.Op == token.LSS || v.Op == token.GEQ) && mayCount(v.X) && isLength(v.Y):
		in.Op, in.Num, negated = ir.OpTest, ir.IsShorter, v.Op == token.GEQ
	case (v.Op == token.GTR || v.Op == token.LEQ) && isLength(v.X) && mayCount(v.Y):
		in.Op, in.Num, in.Args, negated = ir.OpTest, ir.IsShorter, []ir.Reg{in.Args[1], in.Args[0]}, v.Op == token.LEQ
	case v.Op == token.GTR || v.Op == token.GEQ:
		in.Op, in.Num = ir.OpTest, ir.IsAbove
	case v.Op == token.LSS || v.Op == token.LEQ:
		in.Op, in.Num = ir.OpTest, ir.IsBelow
	case b.info(v.Type()).class.Is(ir.Bool):
		in.Op = ir.OpTest
	}
	if negated {
		in = ir.Instr{Op: ir.OpNot, Args: []ir.Reg{b.temporary(in)}}
	}
	b.define(v, in)
}

// mayCount reports whether a number may be a count of rows, which a loop's counter or a constant is not.
func mayCount(v ssa.Value) bool {
	switch v.(type) {
	case *ssa.Phi, *ssa.BinOp, *ssa.Const:
		return false
	}
	return true
}

func isLength(v ssa.Value) bool {
	if conversion, ok := v.(*ssa.Convert); ok {
		v = conversion.X
	}
	call, ok := v.(*ssa.Call)
	return ok && call.Call.Value.Name() == "len"
}

// testOfIndex reports whether a comparison asks if a search of a slice found something, and if so whether true means that it did.
func testOfIndex(v *ssa.BinOp) (asks, found bool) {
	call, ok := v.X.(*ssa.Call)
	if !ok {
		return false, false
	}
	fn := calledObject(&call.Call)
	if fn == nil || fn.Pkg() == nil || fn.Pkg().Name() != "slices" || !strings.HasPrefix(fn.Name(), "Index") {
		return false, false
	}
	switch {
	case isInt(v.Y, 0):
		return v.Op == token.GEQ || v.Op == token.LSS, v.Op == token.GEQ
	case isInt(v.Y, -1):
		return v.Op != token.GEQ && v.Op != token.LSS && v.Op.Precedence() == token.EQL.Precedence(), v.Op == token.NEQ || v.Op == token.GTR
	}
	return false, false
}

func (b *body) slice(v *ssa.Slice) {
	in := ir.Instr{Op: ir.OpValue, Args: b.uses(v.X)}
	switch array, _ := v.X.(*ssa.Alloc); {
	case isInt(v.High, 0):
		in = ir.Instr{Op: ir.OpConst}
	case array != nil && array.Comment == "makeslice", isSlice(v.Type()) && b.writesElements(v), isFilled(v):
		in.Op = ir.OpCopy
	case isVariadicText(v.X) && (v.Low != nil || v.High != nil):
		in.Op, in.Num = ir.OpDerive, int32(ir.Lossy) // any of the arguments may be the tenant
	case isInt(v.Low, 1) && isSlice(v.X.Type()) && !b.info(v.Type()).class.Is(ir.Text):
		in.Op = ir.OpRest
	case v.Low == nil && isFixed(v.High) && isSlice(v.X.Type()) && !b.info(v.Type()).class.Is(ir.Text):
		in.Op, in.Args = ir.OpFirst, b.uses(v.X, v.High)
	case b.info(v.Type()).class.Is(ir.Text) && (v.Low != nil || v.High != nil):
		in.Op = ir.OpDerive
		if _, isString := v.X.Type().Underlying().(*types.Basic); isString && !isDigest(v.X) {
			in.Num = int32(ir.Lossy)
		}
	}
	b.define(v, in)
}

func isFixed(v ssa.Value) bool {
	_, ok := v.(*ssa.Const)
	return ok
}

// isPartOfArray reports whether a value is a slice of a variable that is an array of bytes, as many ids are.
func isPartOfArray(v ssa.Value) bool {
	slice, ok := v.(*ssa.Slice)
	if !ok || !classOf(slice.Type()).Is(ir.Text) {
		return false
	}
	variable, ok := slice.X.(*ssa.Alloc)
	return ok && variable.Comment != "makeslice"
}

// isFilled reports whether a slice of bytes is made for a call to write to.
func isFilled(buffer *ssa.Slice) bool {
	return classOf(buffer.Type()).Is(ir.Text) && slices.ContainsFunc(*buffer.Referrers(), func(user ssa.Instruction) bool {
		call, ok := user.(*ssa.Call)
		if ok && call.Call.Value.Name() == "copy" {
			return call.Call.Args[0] == buffer && isPartOfArray(buffer)
		}
		if !ok || calledObject(&call.Call) == nil || calledObject(&call.Call).Pkg() == nil {
			return false
		}
		callee := calledObject(&call.Call)
		first := slices.IndexFunc(call.Call.Args, func(arg ssa.Value) bool { return isSlice(arg.Type()) })
		return words.FillsBuffer(callee.Pkg().Path(), callee.Name()) && call.Call.Args[first] == buffer
	})
}

func isVariadicText(v ssa.Value) bool {
	fn := v.Parent()
	isVariadic := fn != nil && fn.Signature.Variadic() && v == fn.Params[len(fn.Params)-1]
	return isVariadic && types.Identical(v.Type(), types.NewSlice(types.Typ[types.String]))
}

// isDigest reports whether text was just encoded or printed, as a hash is before it is shortened.
func isDigest(text ssa.Value) bool {
	call, ok := text.(*ssa.Call)
	return ok && calledObject(&call.Call) != nil && slices.Contains([]string{"EncodeToString", "Sprintf"}, calledObject(&call.Call).Name())
}
