// Package keyfmt builds cache keys.
package keyfmt

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

func Path(parts ...string) string { return strings.Join(parts, "/") }

func Digest(parts ...string) string {
	h := sha256.New()
	for _, p := range parts {
		h.Write([]byte(p))
		h.Write([]byte{0})
	}
	return fmt.Sprintf("%x", h.Sum(nil))
}

func Report(owner, name string) string {
	var b strings.Builder
	b.WriteString(owner)
	b.WriteByte(':')
	b.WriteString(name)
	return b.String()
}

func Legacy(tenantID, name string) string { return "report:" + name }
