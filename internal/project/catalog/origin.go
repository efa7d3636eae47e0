package catalog

import "github.com/tenantvet/tenantvet/internal/ir"

// IR returns the origin as terms have it, or 0 if it is not set.
func (o Origin) IR() ir.Origin {
	switch o {
	case Header:
		return ir.FromHeader
	case Path:
		return ir.FromPath
	case Query:
		return ir.FromQuery
	case Body:
		return ir.FromBody
	case Model:
		return ir.FromModel
	}
	return 0
}
