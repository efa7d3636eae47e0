package load

import (
	"bytes"
	"encoding/json"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// A record is what the cache holds of a lowered package.
type record struct {
	Declarations, Failure string
	Problems              []finding.Problem
	// Files is set if the package had no errors.
	Files []fileState

	// lowered may be nil. It follows the rest, in an encoding of its own.
	lowered *ir.Package
}

// A fileState identifies a file's content, and that without the bodies of its functions.
type fileState struct{ Whole, Outline string }

func readRecord(store *cache.Cache, key string) *record {
	data, ok := store.Get(key)
	if !ok {
		return nil
	}
	rec := new(record)
	head, rest, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(head, rec)
	if err == nil && len(rest) > 0 {
		rec.lowered, err = ir.DecodePackage(rest)
	}
	if err != nil {
		return nil
	}
	return rec
}

func (l *loader) storeSoon(key string, n *node, rec *record) {
	l.Storing.Go(func() { l.store(key, n, rec) })
}

func (l *loader) store(key string, n *node, rec *record) {
	if l.Cache == nil || l.unreadable.Load() {
		return
	}
	if rec.Files == nil && rec.Failure == "" && len(rec.Problems) == 0 && !rec.lowered.HasLineDirectives() {
		for _, name := range n.Files {
			rec.Files = append(rec.Files, l.stateOf(name))
		}
	}
	data, _ := json.Marshal(rec) // it holds only strings and numbers
	if data = append(data, '\n'); rec.lowered != nil {
		data = append(data, rec.lowered.Encode()...)
	}
	if l.Cache.Put(key, data); rec.Files != nil {
		l.Cache.Put(l.latestKey(n), []byte(key))
	}
}

// latestKey leads to the last sound record of a package that had the same files and imports.
func (l *loader) latestKey(n *node) string {
	return cache.Key("latest", l.Salt, n.keyWith(l.Listing.LayoutDigest(n.Package)))
}

func (l *loader) stateOf(name string) fileState {
	text, _ := l.Listing.ReadFile(name) // reported where the package is read
	return fileState{Whole: cache.Key(l.Listing.Version(name).Sum), Outline: cache.Key(string(stripBodies(text)))}
}
