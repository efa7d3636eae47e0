package ir

// Encode returns the package as bytes, the same for the same source.
func (p *Package) Encode() []byte { return encode(func(c *coder) { c.pkg(p) }) }

// DecodePackage is the inverse of Encode. The package keeps data.
func DecodePackage(data []byte) (*Package, error) {
	var p Package
	if err := decode(data, func(c *coder) { c.pkg(&p) }); err != nil {
		return nil, err
	}
	return NewPackage(p.Path, p.Files, p.Parts), nil
}

func (c *coder) pkg(p *Package) {
	c.text(&p.Path)
	each(c, &p.Files, (*coder).text)
	each(c, &p.Parts, func(c *coder, p **Part) {
		if !c.reading {
			data := (*p).encode()
			c.bytes(&data)
			return
		}
		*p = new(Part)
		c.bytes(&(*p).encoded)
		c.require(decode((*p).encoded, func(c *coder) { c.part(*p) }) == nil)
	})
}

func (p *Part) encode() []byte {
	if p.encoded != nil {
		return p.encoded
	}
	return encode(func(c *coder) { c.part(p) })
}

func (c *coder) part(p *Part) {
	c.content(&p.Content)
	each(c, &p.Usage, func(c *coder, n *Note) {
		number(c, &n.Kind)
		c.text(&n.Subject)
		c.text(&n.Symbol)
		c.text(&n.Value)
		number(c, &n.Boundary)
		number(c, &n.Origin)
	})
}

func (c *coder) content(p *Content) {
	c.flag(&p.NamesTenant)
	c.flag(&p.TenantInContext)
	c.flag(&p.ForTests)
	each(c, &p.Settings, (*coder).text)
	each(c, &p.Funcs, func(c *coder, f **Func) {
		if c.reading {
			*f = new(Func)
		}
		c.function(*f)
	})
	each(c, &p.Types, (*coder).typ)
	each(c, &p.Interfaces, (*coder).typ)
	each(c, &p.Boxed, (*coder).text)
	each(c, &p.LostCalls, (*coder).text)
	each(c, &p.Flows, func(c *coder, f *Flow) {
		c.text(&f.From)
		c.text(&f.To)
	})
	each(c, &p.Allows, func(c *coder, a *Allow) {
		c.pos(&a.Pos)
		c.text(&a.Func)
		c.text(&a.Text)
		number(c, &a.Start)
		each(c, &a.Rules, (*coder).text)
		c.text(&a.Reason)
		number(c, &a.From)
		number(c, &a.To)
		c.flag(&a.WholePackage)
		c.flag(&a.NearMiss)
	})
	each(c, &p.StoreAPI, func(c *coder, m *StoreMethod) {
		c.pos(&m.Pos)
		c.text(&m.Display)
		c.text(&m.Func)
		c.text(&m.Optional)
	})
}

func (c *coder) pos(p *Pos) {
	if number(c, &p.Line); p.Line != 0 {
		number(c, &p.File)
		number(c, &p.Column)
	}
}

func (c *coder) typ(t *Type) {
	c.text(&t.Name)
	each(c, &t.Methods, func(c *coder, m *Method) {
		c.text(&m.Name)
		number(c, &m.Signature)
		number(c, &m.Arity)
		c.text(&m.Func)
		each(c, &m.Through, (*coder).text)
		c.text(&m.Embedded)
		each(c, &m.TypeArgs, (*coder).typeArg)
	})
}

func (c *coder) function(f *Func) {
	c.header(f)
	each(c, &f.Links.Refs, func(c *coder, r *Ref) {
		number(c, &r.Kind)
		c.text(&r.Name)
		c.text(&r.Method)
	})
	each(c, &f.Links.Values, func(c *coder, v *FuncValue) {
		c.text(&v.Name)
		optional(c, &v.Call, (*coder).call)
	})
	each(c, &f.Links.Changes, (*coder).text)
	each(c, &f.Links.Paths, (*coder).text)
	lazy(c, &f.body, (*coder).body)
}

func (c *coder) header(f *Func) {
	c.text(&f.Name)
	c.text(&f.Display)
	c.pos(&f.Pos)
	number(c, &f.Flags)
	each(c, &f.Vars, (*coder).variable)
	number(c, &f.Params)
	each(c, &f.Results, (*coder).variable)
	c.role(&f.Role)
	c.text(&f.Failure)
}

func (c *coder) body(body *Body) {
	number(c, &body.Registers)
	each(c, &body.Blocks, func(c *coder, b *Block) {
		number(c, &b.ID)
		each(c, &b.Instrs, (*coder).instr)
		each(c, &b.Succs, func(c *coder, e *Edge) {
			number(c, &e.To)
			number(c, &e.Phi)
		})
		number(c, &b.Cond)
		c.pos(&b.Pos)
		optional(c, &b.Loop, func(c *coder, l *Loop) {
			number(c, &l.End)
			number(c, &l.Flags)
			number(c, &l.Over)
		})
	})
}

func (c *coder) role(r *StoreRole) {
	if c.flag(&r.Known); r.Known {
		number(c, &r.Store)
		number(c, &r.Action)
	}
}

func (c *coder) variable(v *Var) {
	c.text(&v.Name)
	number(c, &v.Class)
	number(c, &v.Mark)
	each(c, &v.TenantField, (*coder).text)
	number(c, &v.Origin)
	each(c, &v.Bound, func(c *coder, f *ShapeField) {
		each(c, &f.Path, (*coder).text)
		c.text(&f.Tag)
	})
}

func (c *coder) instr(in *Instr) {
	number(c, &in.Op)
	number(c, &in.Class)
	number(c, &in.Mark)
	number(c, &in.Dst)
	number(c, &in.Num)
	number(c, &in.ID)
	each(c, &in.Args, number[Reg])
	c.text(&in.Text)
	c.pos(&in.Pos)
	optional(c, &in.Call, (*coder).call)
	c.optionalTerm(&in.Shape)
}

func (c *coder) call(call *CallInfo) {
	number(c, &call.Target)
	c.text(&call.Callee)
	c.text(&call.Method)
	c.text(&call.Display)
	number(c, &call.Flags)
	each(c, &call.Params, (*coder).variable)
	each(c, &call.Results, (*coder).variable)
	c.role(&call.Role)
	c.text(&call.Statement)
	each(c, &call.TypeArgs, (*coder).typeArg)
	each(c, &call.Fields, func(c *coder, f *TenantField) {
		number(c, &f.Arg)
		each(c, &f.Path, (*coder).text)
		number(c, &f.Mark)
	})
}

func (c *coder) typeArg(a *TypeArg) {
	c.text(&a.Param)
	c.text(&a.Name)
	number(c, &a.Flags)
	c.term(&a.Shape)
}
