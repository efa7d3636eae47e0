package eval

import (
	"slices"

	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
)

// keyedDigest is a part of each value that is computed with a secret key.
var keyedDigest = ir.Global("crypto/hmac.New")

func macCall(c *call, name string) *ir.Term {
	if name != "New" {
		return nil
	}
	return ir.Derived(0, keyedDigest, c.args[1])
}

// signedTexts returns those whose digest the path has compared with a signature, under a key that is no tenant's own.
func (f *frame) signedTexts() (texts []*ir.Term) {
	for fact := range f.branch.path.Facts {
		if fact.Kind != ir.KindSame || fact.Has(ir.HasResult) {
			continue
		}
		for _, side := range fact.Args {
			if !side.Contains(keyedDigest) {
				continue
			}
			for _, part := range facts.Atoms(side) {
				if part.Kind == ir.KindDerived && len(part.Args) == 1 {
					part = part.Inner() // all of a token but its signature
				}
				texts = append(texts, part)
			}
		}
	}
	return slices.DeleteFunc(texts, isOfService)
}

func isOfService(t *ir.Term) bool { return t.Root().IsReceiver() || !t.Has(ir.HasParam|ir.HasInput) }

// vouchedFor returns a value with the signed texts in it as a verifier out of sight would give them.
func (f *frame) vouchedFor(value *ir.Term) *ir.Term {
	if !f.branch.path.Has(ir.HasCheck) {
		return value
	}
	texts := f.signedTexts()
	if len(texts) == 0 {
		return value
	}
	signed := &ir.Substitution{Traits: ir.HasParam | ir.HasInput, Leaf: func(t *ir.Term) *ir.Term {
		if slices.ContainsFunc(texts, t.Is) {
			return ir.Derived(ir.Unseen, t)
		}
		return nil
	}}
	frozen := f.freeze(value)
	if vouched := signed.Apply(frozen); !vouched.Is(frozen) {
		return vouched
	}
	return value
}
