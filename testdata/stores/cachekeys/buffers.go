package cachekeys

import (
	"crypto/rand"
	"encoding/base32"
	"encoding/binary"
	"encoding/hex"
	"io"
)

// A buffer holds what a call wrote to it.
func (r *Reports) HexOfTenant(tenantID, name string) {
	key := make([]byte, hex.EncodedLen(len(tenantID)))
	hex.Encode(key, []byte(tenantID))
	r.cache.Set("hex:"+string(key), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) HexOfName(tenantID, name string) {
	key := make([]byte, hex.EncodedLen(len(name)))
	hex.Encode(key, []byte(name))
	r.cache.Set("hexname:"+string(key), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

func (r *Reports) PackedTenant(tenantID, page uint64, report func(tenantID uint64) string) {
	var key [16]byte
	binary.BigEndian.PutUint64(key[:8], tenantID)
	binary.BigEndian.PutUint64(key[8:], page)
	r.cache.Set("packed:"+string(key[:]), report(tenantID), 0) // proved
}

// Random bytes are a new id.
func (r *Reports) RandomKey(tenantID, name string) {
	key := make([]byte, 16)
	rand.Read(key)
	r.cache.Set("random:"+hex.EncodeToString(key), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) KeyFromRandomReader(tenantID, name string) {
	var key [16]byte
	io.ReadFull(rand.Reader, key[:])
	r.cache.Set("read:"+base32.StdEncoding.EncodeToString(key[:]), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) KeyFromOtherReader(tenantID, name string, from io.Reader) {
	var key [16]byte
	io.ReadFull(from, key[:])
	r.cache.Set("other:"+hex.EncodeToString(key[:]), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}

// A copy into a part of an array leaves the other parts as they are.
func (r *Reports) CopiedTenant(tenantID, name string) {
	var key [64]byte
	copy(key[:32], tenantID)
	copy(key[32:], name)
	r.cache.Set("copied:"+string(key[:]), r.src.Report(tenantID, name), 0) // proved
}

func (r *Reports) CopiedNameAlone(tenantID, name string) {
	var key [64]byte
	copy(key[32:], name)
	r.cache.Set("name:"+string(key[:]), r.src.Report(tenantID, name), 0) // want `\(cachekey\)`
}
