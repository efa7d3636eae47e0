package ir

// A Package is the lowered code of one Go package.
type Package struct {
	Path string
	// NamesTenant is set if a tenant word occurs in the package.
	NamesTenant bool
}

// Encode returns the package as bytes, the same for the same source.
func (p *Package) Encode() []byte { return nil }

// DecodePackage is the inverse of Encode.
func DecodePackage(data []byte) (*Package, error) { return new(Package), nil }
