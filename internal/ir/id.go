package ir

// An ID tells an instruction or a branch from the others of its function. It comes from what
// that computes and not from where it stands, so an edit elsewhere in the function leaves it as it is.
// The access of an element has the ID of its index or of its loop.
type ID uint32

// identify sets the IDs of a body whose first registers are so many variables.
func (b *Body) identify(vars int) {
	// meanings says what each register is computed from, and ids tells those apart that are computed alike.
	meanings, ids := make([]uint64, b.Registers), make([]ID, b.Registers)
	for i := range vars {
		meanings[i], ids[i] = Mix(1, uint64(i)), ID(i)
	}
	occurrences := map[uint64]uint64{}
	next := func(meaning uint64) ID {
		occurrences[meaning]++
		return ID(Mix(meaning, occurrences[meaning]))
	}
	for i := range b.Blocks {
		block := &b.Blocks[i]
		for k := range block.Instrs {
			in := &block.Instrs[k]
			meaning := in.outline()
			for _, arg := range in.Args {
				meaning = Mix(meaning, meanings[arg])
			}
			in.ID = next(meaning)
			for r := range in.defines() {
				meanings[in.Dst+r], ids[in.Dst+r] = Mix(meaning, uint64(r)), in.ID+ID(2*r)
			}
		}
		if len(block.Succs) == 2 || block.Loop != nil {
			block.ID = next(block.meaning(meanings))
		}
	}
	for in := range b.Instructions {
		switch {
		case in.Op != OpIndex && in.Op != OpElemAddr && in.Op != OpKey:
		case in.Num < 0:
			in.ID = ids[-1-in.Num]
		case in.Num > 0:
			in.ID = ^b.Blocks[in.Num-1].ID
		}
	}
}

func (b *Block) meaning(ofRegisters []uint64) uint64 {
	if len(b.Succs) < 2 {
		return 0
	}
	return ^ofRegisters[b.Cond]
}

// outline identifies what an instruction does, whatever its arguments.
func (in *Instr) outline() uint64 {
	outline := Mix(uint64(in.Op), HashText(in.Text))
	if in.Call != nil {
		outline = Mix(Mix(outline, HashText(in.Call.Callee)), HashText(in.Call.Method))
	}
	return outline
}

// HasResult reports whether an instruction sets Dst.
func (in *Instr) HasResult() bool { return in.defines() > 0 }

// defines returns how many registers an instruction sets, from Dst on.
func (in *Instr) defines() Reg {
	switch in.Op {
	case OpStore, OpUpdate, OpDelete, OpPut, OpSend, OpReturn, OpStop:
		return 0
	case OpCall:
		return Reg(len(in.Call.Results))
	}
	return 1
}
