package schema

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/config"
	"github.com/tenantvet/tenantvet/internal/project/words"
)

// A Memo keeps data between runs. Put replaces what a key held. Scan checks
// what Get returns, so a memo may lose or keep anything.
type Memo interface {
	Get(key string) ([]byte, bool)
	Put(key string, data []byte)
}

// Scan learns the schema of the module in a directory. The memo may be nil.
//
// With a memo, a run in which no file changed only lists or hashes the files, and any
// other run parses only those that changed.
func Scan(moduleDir string, cfg *config.Config, memo Memo) (*Schema, error) {
	moduleDir, err := filepath.Abs(moduleDir)
	if err != nil {
		return nil, err
	}
	files, err := listFiles(moduleDir, cfg)
	if err != nil {
		return nil, err
	}
	if memo == nil {
		readAll(files, nil)
		return learn(files, cfg), nil
	}

	schemaKey, factsKey := "schema-"+hash(moduleDir, cfg.Digest()), "schema-files-"+hash(moduleDir)
	if last, ok := recall[scanned](memo, schemaKey); ok && last.Listing == listingDigest(files) {
		return last.Schema, nil
	}
	earlier, _ := recall[map[string]*facts](memo, factsKey)
	readAll(files, earlier)
	s := learn(files, cfg)
	current := make(map[string]*facts, len(files))
	for _, f := range files {
		current[f.path] = f.facts
	}
	remember(memo, factsKey, current)
	remember(memo, schemaKey, scanned{listingDigest(files), s})
	return s, nil
}

// scanned is a schema and the state of the files that it came from.
type scanned struct {
	Listing string
	Schema  *Schema
}

// learn joins the files' facts: migrations first, then models, then queries.
func learn(files []*file, cfg *config.Config) *Schema {
	vocab := words.New(cfg.Tenant.Names, cfg.Tenant.Inner)
	b := newBuilder(files, cfg, vocab)
	b.runMigrations()
	b.addModels()
	b.runLeftovers()
	b.addUses()
	s := b.classify()
	s.Dialect = b.dialect()
	s.TenantInContext = slices.ContainsFunc(files, func(f *file) bool {
		return slices.ContainsFunc(f.facts.ContextNames, func(name string) bool { return vocab.Mentions(name)&ir.Outer != 0 })
	})
	return s
}

func hash(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		_, _ = io.WriteString(h, part+"\x00") // a hash never fails
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

func listingDigest(files []*file) string {
	parts := make([]string, 0, 3*len(files))
	for _, f := range files {
		parts = append(parts, f.path, f.stamp, strconv.FormatBool(f.named))
	}
	return hash(parts...)
}

// remember stores a value behind its checksum.
func remember[T any](memo Memo, key string, value T) {
	var data bytes.Buffer
	if gob.NewEncoder(&data).Encode(value) == nil {
		sum := sha256.Sum256(data.Bytes())
		memo.Put(key, append(sum[:], data.Bytes()...))
	}
}

func recall[T any](memo Memo, key string) (value T, ok bool) {
	data, ok := memo.Get(key)
	if !ok || len(data) < sha256.Size || [sha256.Size]byte(data) != sha256.Sum256(data[sha256.Size:]) {
		return value, false
	}
	err := gob.NewDecoder(bytes.NewReader(data[sha256.Size:])).Decode(&value)
	return value, err == nil
}

// Digest returns a hash of the tables, models and problems.
func (s *Schema) Digest() string {
	// Marshal cannot fail on this data, and sorts maps.
	data, _ := json.Marshal(s)
	return hash(string(data))
}

// NamesTenant reports whether any table is the tenant's own or has a tenant column.
func (s *Schema) NamesTenant() bool {
	for _, t := range s.Tables {
		if t.Class != Shared {
			return true
		}
	}
	return false
}
