package engine

import (
	"github.com/tenantvet/tenantvet/internal/engine/blame"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/rule"
)

// leavesTenantUnset reports whether a caller is blamed for giving an insert no tenant to write.
func (o obligation) leavesTenantUnset() bool {
	isEmpty := o.fault.Kind == rule.Untagged || o.fault.Kind == rule.EmptyField
	return isEmpty && o.fault.At == blame.AtOrigin && o.fault.Doubt == "" && o.at != nil && o.access.Site.Action == ir.Insert && o.access.Site.Store == ir.Table
}

// settleUnset enters those obligations. If a statement has several callers and none
// gives it a tenant, the feature could never have worked: the value is set out of sight.
func (j *judge) settleUnset() {
	const several = 3
	callers := map[*entry]map[place]bool{}
	for _, o := range j.unset {
		if callers[o.at] == nil {
			callers[o.at] = map[place]bool{}
		}
		callers[o.at][o.place] = true
	}
	isLost := map[*entry]bool{}
	for at, places := range callers {
		isLost[at] = len(places) >= several && !at.servesOthers
	}
	for _, o := range j.unset {
		if isLost[o.at] {
			o.doubt(blame.LostTrack)
		}
		j.settle(o)
	}
}
