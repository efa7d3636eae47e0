package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/ir"
)

// changedGlobals returns the package variables that may be changed after start-up.
// A map or list in any other is a table of constants, and no store.
func changedGlobals(nodes []*node) map[string]bool {
	changed := map[string]bool{}
	for _, n := range nodes {
		if n.fn.Is(ir.IsStartup) || n.pkg.ForTests {
			continue
		}
		holds := map[ir.Reg]string{}
		for _, block := range n.fn.Blocks {
			for i := range block.Instrs {
				in := &block.Instrs[i]
				if in.Op == ir.OpGlobal {
					holds[in.Dst] = in.Text
				}
				for k := 0; k < len(in.Args) && len(holds) > 0; k++ {
					switch name, ok := holds[in.Args[k]]; {
					case !ok, in.Op == ir.OpKey, in.Op == ir.OpLen, in.Op == ir.OpElemAddr, in.Op == ir.OpIsEmpty:
					case in.Op == ir.OpCall && onlyReadsMaps(in.Call):
					case in.Op == ir.OpLoad, in.Op == ir.OpCopy:
						holds[in.Dst] = name
					case in.Op != ir.OpLookup && in.Op != ir.OpIndex:
						changed[name] = true
					case in.Class.Is(ir.Container):
						holds[in.Dst] = name
					}
				}
			}
		}
	}
	return changed
}

func onlyReadsMaps(call *ir.CallInfo) bool {
	return call.Target == ir.ViaLibrary && slices.Contains([]string{"Keys", "Values", "All", "Clone"}, call.Method)
}
