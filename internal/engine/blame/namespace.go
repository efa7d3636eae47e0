package blame

import (
	"github.com/tenantvet/tenantvet/internal/engine/facts"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// comparesNamespace reports whether a comparison is of a namespace that may stand for the tenant.
func (b *Blamer) comparesNamespace(leaf *ir.Term) bool {
	return leaf.Kind == ir.KindEquals && leaf.Column()&^ir.Schemaless == 0 && words.IsNamespace(leaf.Text) &&
		b.mayBeOwnNamespace(leaf.Value()) && facts.SourceOf(leaf.Value()) != facts.Held
}

// mayBeOwnNamespace reports whether a namespace varies, and is not the choice of a client whose tenant is known.
// Where none is, a proxy in front of the service names it.
func (b *Blamer) mayBeOwnNamespace(namespace *ir.Term) bool {
	chosen := facts.Chosen(namespace)
	return !namespace.IsConstant() && (chosen == nil || facts.OriginOf(chosen) < ir.FromQuery || b.Actor.Tenant == "")
}
