package inputs

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"io"
	"log"
	"net/http"
)

var hookSecret []byte

type delivery struct{ TenantID string }

func isSigned(body []byte, signature string) bool {
	mac := hmac.New(sha256.New, hookSecret)
	mac.Write(body)
	return hmac.Equal([]byte(signature), mac.Sum(nil))
}

// A body whose signature was checked is not the client's word.
func (a API) SignedHook(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if !isSigned(body, r.Header.Get("X-Signature")) {
		return
	}
	var d delivery
	json.Unmarshal(body, &d)
	a.db.Query(titles, d.TenantID) // unknown `unknown origin`
}

// A wrong signature that is only logged stops nothing.
func (a API) SignatureLogged(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	if !isSigned(body, r.Header.Get("X-Signature")) {
		log.Print("bad signature")
	}
	var d delivery
	json.Unmarshal(body, &d)
	a.db.Query(titles, d.TenantID) // want `\(untrusted\)`
}
