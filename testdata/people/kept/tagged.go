package kept

import "sync"

type Signer interface{ Sign(name string) string }

type seal struct{ text, holder string }

type Sealer struct {
	mu               sync.Mutex
	signer           Signer
	compared, unread seal
}

// A field that keeps its tenant beside its value may be safe, since the two tenants are compared.
func (s *Sealer) Compared(tenantID string) string {
	if s.compared.text != "" && s.compared.holder == tenantID {
		return s.compared.text
	}
	text := s.signer.Sign(tenantID)
	s.compared = seal{text, tenantID} // unknown `no proof`
	return text
}

// A tenant that is kept and never compared protects nothing.
func (s *Sealer) NeverCompared(tenantID string) string {
	if s.unread.text != "" {
		return s.unread.text
	}
	text := s.signer.Sign(tenantID)
	s.unread = seal{text, tenantID} // want `\(cachekey\)`
	return text
}
