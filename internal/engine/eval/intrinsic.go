package eval

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// intrinsic evaluates the parts of the standard library that are as good as
// language: contexts, formatting, and the plain operations on strings, slices
// and maps. It reports whether the call is one of them.
func (f *frame) intrinsic(c *call) bool {
	pkg, name, _ := strings.Cut(c.Callee, "#")
	if words.FillsBuffer(pkg, c.Method) {
		f.fillBuffer(c, pkg)
		return true
	}
	var evaluate func(*call, string) *ir.Term
	switch strings.TrimPrefix(pkg, "golang.org/x/exp/") {
	case "context":
		evaluate = f.contextCall
	case "fmt":
		evaluate = f.formatCall
	case "strings", "bytes", "io", "encoding/json", "encoding/base64", "encoding/base32", "strconv", "path", "regexp":
		evaluate = f.textCall
	case "slices", "maps", "cmp":
		if name == "Or" && c.Results[0].Class.Is(ir.Error) {
			return f.errorsCall(c, "Join") // it is nil just when that is
		}
		evaluate = f.collectionCall
	case "github.com/samber/lo":
		evaluate = f.loCall
	case "net/url":
		evaluate = f.valuesCall
	case "crypto/hmac":
		evaluate = macCall
	case "errors":
		return f.errorsCall(c, name)
	case "sync/atomic":
		return f.atomicCall(c)
	case "sync":
		return name == "Once.Do" && f.onceCall(c) || strings.Contains(name, "Mutex.")
	default:
		return false
	}
	f.freezeArguments(c)
	if name == "Cut" {
		c.results[0], c.results[1] = halves(c.args[0], c.args[1])
		return true
	}
	value := evaluate(c, name)
	if value == nil {
		return false
	}
	if f.produce(c, value); len(c.Results) > 0 && !c.Results[0].Class.Is(ir.Error) {
		c.results[0] = value
	}
	if c.answer != nil {
		c.results[len(c.results)-1] = c.answer
	}
	return true
}

// atomicCall evaluates an atomic pointer or value as the variable that it is.
func (f *frame) atomicCall(c *call) bool {
	if strings.HasPrefix(c.Method, "Add") && len(c.Results) == 1 {
		c.results[0] = facts.NewID(c.Callee) // a counter gives each number once
		f.counted(c)
		return true
	}
	if !strings.HasPrefix(c.Display, "Pointer.") && !strings.HasPrefix(c.Display, "Value.") {
		return false
	}
	place := f.place(c.places[0])
	f.noteGiven(f.value(place))
	if len(c.Results) > 0 && !c.Results[0].Class.Is(ir.Bool) {
		c.results[0] = f.freeze(place)
	}
	if value := c.places[len(c.places)-1]; len(c.places) > 1 {
		f.storeShared(&ir.Instr{Mark: ir.LongLived, Pos: c.pos, ID: f.at}, place, value)
		f.write(place, f.freeze(value))
	}
	return true
}

func (f *frame) onceCall(c *call) bool {
	once, before := f.freeze(c.places[0]), f.heap.fork()
	f.acts, f.once = true, once
	f.handOver(c, nil)
	f.once = nil
	for _, object := range slices.Collect(f.heap.differences(&before)) {
		if old, now := before.get(object), f.heap.get(object); old != nil && now.Kind == ir.KindStatus && !facts.IsFresh(once) {
			f.heap.set(object, ir.Choice(f.unknown(), old, now)) // only the first request makes the check
		}
	}
	return true
}

func (f *frame) contextCall(c *call, name string) *ir.Term {
	switch name {
	case "Background", "TODO":
		return ir.Lost
	case "WithValue":
		f.noteKey(c.args[1])
		if key := c.args[1].Bare(); !slices.Contains([]ir.Kind{ir.KindConst, ir.KindZero, ir.KindGlobal, ir.KindParam}, key.Kind) {
			return ir.Copied
		}
		if c.args[2].Bare().Is(ir.True) {
			f.noteContextFlag(c)
		}
		return ir.With(f.value(c.places[0]).Untyped(), contextKey(c.args[1]), ir.Marked(c.Params[2].Mark, c.Params[2].Name, c.places[2]))
	case "Context.Value":
		f.flags |= ir.ReadsContext
		f.noteKey(c.args[1])
		return ir.Field(f.value(c.places[0]), contextKey(c.args[1]))
	}
	return nil
}

// noteContextFlag records that a flag which is set in a context lifts the tenant, if its key says so.
func (f *frame) noteContextFlag(c *call) {
	if key := facts.ContextKeyOf(ir.Field(Request, contextKey(c.args[1]))); f.Words.LiftsTenant(key) {
		f.record(c.pos, &Handoff{Kind: LiftsTenant, Name: strings.TrimSpace(key[strings.IndexByte(key, '.')+1:]), Value: ir.True})
	}
}

// valuesCall evaluates the parameters of a URL as the map that they are.
func (f *frame) valuesCall(c *call, name string) *ir.Term {
	switch name {
	case "Values.Set", "Values.Add":
		if key, ok := c.args[1].Literal(); ok && (name == "Values.Set" || ir.Field(c.args[0], key).IsZero()) {
			f.update(c.places[0], ir.With(f.value(c.places[0]).Untyped(), key, c.args[2]))
			return ir.Zero
		}
	}
	return nil
}

func contextKey(key *ir.Term) string {
	return ir.ContextKey(key.TypeName() + " " + key.Bare().Text)
}
