package cachekeys

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

type hiddenQuery struct {
	TenantID string `json:"-"`
	Name     string
}

type fullQuery struct{ TenantID, Name string }

func encode(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

// A tag keeps the tenant out of the key, also through a helper that takes any value.
func (r *Reports) EncodedWithoutTenant(tenantID, name string) {
	r.cache.Set(encode(hiddenQuery{tenantID, name}), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

// With no tag, the same helper encodes the tenant.
func (r *Reports) EncodedWithTenant(tenantID, name string) {
	r.cache.Set(encode(fullQuery{tenantID, name}), r.src.Report(tenantID, name), 0) // proved
}

type hiddenPrompt struct {
	PromptCacheKey string `json:"prompt_cache_key"`
	TenantID       string `json:"-"`
}

type fullPrompt struct {
	PromptCacheKey string `json:"prompt_cache_key"`
	TenantID       string `json:"tenant_id"`
}

// A prompt-cache key beside the tenant does not bring that back.
func (r *Reports) PromptWithoutTenant(tenantID, name string) {
	r.cache.Set(encode(hiddenPrompt{name, tenantID}), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) PromptWithTenant(tenantID, name string) {
	r.cache.Set(encode(fullPrompt{name, tenantID}), r.src.Report(tenantID, name), 0) // proved
}

type privateQuery struct{ tenantID, Name string }

// No encoder sees a field whose name is in lower case.
func (r *Reports) UnexportedTenant(tenantID, name string) {
	key, _ := json.Marshal(privateQuery{tenantID, name})
	r.cache.Set(string(key), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

type selfEncodingQuery struct{ tenantID, Name string }

func (q selfEncodingQuery) MarshalJSON() ([]byte, error) {
	return json.Marshal([]string{q.tenantID, q.Name})
}

func (r *Reports) UnexportedButEncoded(tenantID, name string) {
	key, _ := json.Marshal(selfEncodingQuery{tenantID, name})
	r.cache.Set(string(key), r.src.Report(tenantID, name), 0) // proved
}

// An encoder writes to the hash that it was made with.
func (r *Reports) HashedWithTenant(tenantID, name string) {
	hash := sha256.New()
	json.NewEncoder(hash).Encode(fullQuery{tenantID, name})
	r.cache.Set(hex.EncodeToString(hash.Sum(nil)), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) HashedWithoutTenant(tenantID, name string) {
	hash := sha256.New()
	json.NewEncoder(hash).Encode(hiddenQuery{tenantID, name})
	r.cache.Set(hex.EncodeToString(hash.Sum(nil)), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

type lowerCaseQuery struct{ tenantID, Name string }

func textOf(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func (r *Reports) UnexportedThroughHelper(tenantID, name string) {
	r.cache.Set(textOf(lowerCaseQuery{tenantID, name}), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) HashedAndReset(tenantID, name string) {
	hash := sha256.New()
	hash.Write([]byte(tenantID))
	hash.Reset()
	hash.Write([]byte(name))
	r.cache.Set(hex.EncodeToString(hash.Sum(nil)), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}
