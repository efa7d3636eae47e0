package ir

import "github.com/tenantvet/tenantvet/internal/codec"

// Encode returns the package as bytes, the same for the same source.
func (p *Package) Encode() []byte { return codec.Encode(func(c *codec.Coder) { codePackage(c, p) }) }

// DecodePackage is the inverse of Encode. The package keeps data.
func DecodePackage(data []byte) (*Package, error) {
	var p Package
	if err := codec.Decode(data, func(c *codec.Coder) { codePackage(c, &p) }); err != nil {
		return nil, err
	}
	return NewPackage(p.Path, p.Files, p.Parts), nil
}

func codePackage(c *codec.Coder, p *Package) {
	codec.Text(c, &p.Path)
	codec.Each(c, &p.Files, codec.Text)
	codec.Each(c, &p.Parts, func(c *codec.Coder, p **Part) {
		if !c.IsReading() {
			data := (*p).encode()
			codec.Bytes(c, &data)
			return
		}
		*p = new(Part)
		codec.Bytes(c, &(*p).encoded)
		c.Require(codec.Decode((*p).encoded, func(c *codec.Coder) { codePart(c, *p) }) == nil)
	})
}

func (p *Part) encode() []byte {
	if p.encoded != nil {
		return p.encoded
	}
	return codec.Encode(func(c *codec.Coder) { codePart(c, p) })
}

func codePart(c *codec.Coder, p *Part) {
	codeContent(c, &p.Content)
	codec.Each(c, &p.Usage, func(c *codec.Coder, n *Note) {
		codec.Number(c, &n.Kind)
		codec.Text(c, &n.Subject)
		codec.Text(c, &n.Symbol)
		codec.Text(c, &n.Value)
		codec.Number(c, &n.Boundary)
		codec.Number(c, &n.Origin)
	})
}

func codeContent(c *codec.Coder, p *Content) {
	codec.Flags(c, &p.NamesTenant)
	codec.Flags(c, &p.TenantInContext)
	codec.Flags(c, &p.ForTests)
	codec.Each(c, &p.Settings, codec.Text)
	codec.Each(c, &p.Funcs, func(c *codec.Coder, f **Func) {
		if c.IsReading() {
			*f = new(Func)
		}
		codeFunc(c, *f)
	})
	codec.Each(c, &p.Types, codeType)
	codec.Each(c, &p.Interfaces, codeType)
	codec.Each(c, &p.Boxed, codec.Text)
	codec.Each(c, &p.Reflected, codec.Text)
	codec.Each(c, &p.LostCalls, codec.Text)
	codec.Each(c, &p.Flows, func(c *codec.Coder, f *Flow) {
		codec.Text(c, &f.From)
		codec.Text(c, &f.To)
	})
	codec.Each(c, &p.Allows, func(c *codec.Coder, a *Allow) {
		CodePos(c, &a.Pos, Pos{})
		codec.Text(c, &a.Func)
		codec.Text(c, &a.Text)
		codec.Number(c, &a.Start)
		codec.Each(c, &a.Rules, codec.Text)
		codec.Text(c, &a.Reason)
		codec.Number(c, &a.From)
		codec.Number(c, &a.To)
		codec.Flags(c, &a.WholePackage)
		codec.Flags(c, &a.NearMiss)
	})
	codec.Each(c, &p.StoreAPI, func(c *codec.Coder, m *StoreMethod) {
		CodePos(c, &m.Pos, Pos{})
		codec.Text(c, &m.Display)
		codec.Text(c, &m.Func)
		codec.Text(c, &m.Optional)
	})
}

// CodePos codes a position as seen from an origin, so that it stays the same when both move.
func CodePos(c *codec.Coder, p *Pos, origin Pos) {
	isKnown := p.Line != 0
	if codec.Flags(c, &isKnown); !isKnown {
		return
	}
	file, line := p.File-origin.File, p.Line-origin.Line
	codec.Number(c, &file)
	codec.Number(c, &line)
	if codec.Number(c, &p.Column); c.IsReading() {
		p.File, p.Line = origin.File+file, origin.Line+line
	}
}

func codeType(c *codec.Coder, t *Type) {
	codec.Text(c, &t.Name)
	codec.Each(c, &t.Methods, func(c *codec.Coder, m *Method) {
		codec.Text(c, &m.Name)
		codec.Number(c, &m.Signature)
		codec.Number(c, &m.Arity)
		codec.Text(c, &m.Func)
		codec.Each(c, &m.Through, codec.Text)
		codec.Text(c, &m.Embedded)
		codec.Each(c, &m.TypeArgs, CodeTypeArg)
	})
}

func codeFunc(c *codec.Coder, f *Func) {
	codeHeader(c, f)
	CodePos(c, &f.Pos, Pos{})
	codec.Number(c, &f.Lines)
	codec.Digest(c, &f.HeaderDigest)
	codec.Digest(c, &f.BodyDigest)
	codec.Each(c, &f.Links.Refs, func(c *codec.Coder, r *Ref) {
		codec.Number(c, &r.Kind)
		codec.Text(c, &r.Name)
		codec.Text(c, &r.Method)
	})
	codec.Each(c, &f.Links.Values, func(c *codec.Coder, v *FuncValue) {
		codec.Text(c, &v.Name)
		codec.Optional(c, &v.Call, codeCall)
	})
	codec.Each(c, &f.Links.Changes, codec.Text)
	codec.Each(c, &f.Links.Paths, codec.Text)
	codec.Lazily(c, &f.body, func(c *codec.Coder, body *Body) { codeBody(c, body, f.Pos) })
}

// seal sets the digests of a function that is complete.
func (f *Func) seal() {
	f.HeaderDigest = codec.Hash(func(c *codec.Coder) { codeHeader(c, f) })
	f.BodyDigest = codec.Hash(func(c *codec.Coder) {
		codec.Number(c, &f.Pos.Column)
		codeBody(c, f.Body(), f.Pos)
	})
}

// Hash identifies a type.
func (t *Type) Hash() uint64 { return codec.Hash(func(c *codec.Coder) { codeType(c, t) }) }

// Hash identifies a call's description.
func (call *CallInfo) Hash() uint64 { return codec.Hash(func(c *codec.Coder) { codeCall(c, call) }) }

func codeHeader(c *codec.Coder, f *Func) {
	codec.Text(c, &f.Name)
	codec.Text(c, &f.Display)
	codec.Number(c, &f.Flags)
	codec.Each(c, &f.Vars, codeVar)
	codec.Number(c, &f.Params)
	codec.Each(c, &f.Results, codeVar)
	codeRole(c, &f.Role)
	codec.Text(c, &f.Failure)
}

func codeBody(c *codec.Coder, body *Body, origin Pos) {
	codec.Number(c, &body.Registers)
	codec.Each(c, &body.Blocks, func(c *codec.Coder, b *Block) {
		codec.Number(c, &b.ID)
		codec.Each(c, &b.Instrs, func(c *codec.Coder, in *Instr) { codeInstr(c, in, origin) })
		codec.Each(c, &b.Succs, func(c *codec.Coder, e *Edge) {
			codec.Number(c, &e.To)
			codec.Number(c, &e.Phi)
		})
		codec.Number(c, &b.Cond)
		CodePos(c, &b.Pos, origin)
		codec.Optional(c, &b.Loop, func(c *codec.Coder, l *Loop) {
			codec.Number(c, &l.End)
			codec.Number(c, &l.Flags)
			codec.Number(c, &l.Over)
		})
	})
}

func codeRole(c *codec.Coder, r *StoreRole) {
	if codec.Flags(c, &r.Known); r.Known {
		codec.Number(c, &r.Store)
		codec.Number(c, &r.Action)
	}
}

func codeVar(c *codec.Coder, v *Var) {
	codec.Text(c, &v.Name)
	codec.Number(c, &v.Class)
	codec.Number(c, &v.Mark)
	codec.Each(c, &v.TenantField, codec.Text)
	codec.Number(c, &v.Origin)
	codec.Each(c, &v.Bound, func(c *codec.Coder, f *ShapeField) {
		codec.Each(c, &f.Path, codec.Text)
		codec.Text(c, &f.Tag)
	})
}

func codeInstr(c *codec.Coder, in *Instr, origin Pos) {
	codec.Number(c, &in.Op)
	codec.Number(c, &in.Class)
	codec.Number(c, &in.Mark)
	codec.Number(c, &in.Dst)
	codec.Number(c, &in.Num)
	codec.Number(c, &in.ID)
	codec.Each(c, &in.Args, codec.Number)
	codec.Text(c, &in.Text)
	CodePos(c, &in.Pos, origin)
	codec.Optional(c, &in.Call, codeCall)
	CodeTerm(c, &in.Shape)
}

func codeCall(c *codec.Coder, call *CallInfo) {
	codec.Number(c, &call.Target)
	codec.Text(c, &call.Callee)
	codec.Text(c, &call.Method)
	codec.Text(c, &call.Display)
	codec.Number(c, &call.Flags)
	codec.Each(c, &call.Params, codeVar)
	codec.Each(c, &call.Results, codeVar)
	codeRole(c, &call.Role)
	codec.Text(c, &call.Statement)
	codec.Each(c, &call.TypeArgs, CodeTypeArg)
	codec.Each(c, &call.Fields, func(c *codec.Coder, f *TenantField) {
		codec.Number(c, &f.Arg)
		codec.Each(c, &f.Path, codec.Text)
		codec.Number(c, &f.Mark)
	})
}

// CodeTypeArg codes a type argument.
func CodeTypeArg(c *codec.Coder, a *TypeArg) {
	codec.Text(c, &a.Param)
	codec.Text(c, &a.Name)
	codec.Number(c, &a.Flags)
	CodeTerm(c, &a.Shape)
}
