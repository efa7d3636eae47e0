package workspace

import (
	"fmt"

	"github.com/tenantvet/tenantvet/internal/engine/memo"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
)

// memoKeys returns those of the two volumes of the engine's memo.
func (in *inputs) memoKeys() (whole, recent string) {
	whole = cache.Key("memo", fmt.Sprint(in.request()), in.Config.Digest(), in.schema.Digest())
	return whole, cache.Key("recent", whole)
}

// recallInBackground gives the memo of earlier runs, or nil if there is no cache.
func (in *inputs) recallInBackground() <-chan *memo.Memo {
	recalled := make(chan *memo.Memo, 1)
	go func() {
		defer close(recalled)
		if in.Cache != nil {
			var volumes memo.Volumes
			whole, recent := in.memoKeys()
			volumes.Whole, _ = in.Cache.Get(whole)
			volumes.Recent, _ = in.Cache.Get(recent)
			recalled <- memo.Open(volumes)
		}
	}()
	return recalled
}

// remember stores what has changed of a memo, which may be nil. unlowered names the packages that did not get to the engine.
func (in *inputs) remember(m *memo.Memo, unlowered []string) {
	if m == nil {
		return
	}
	whole, recent := in.memoKeys()
	// Code does not compile for a moment while it is typed.
	lackingKey, lacking := cache.Key("lacking", whole), fmt.Sprint(unlowered)
	lacked, _ := in.Cache.Get(lackingKey)
	changed := m.Changed(len(unlowered) > 0 && lacking != string(lacked))
	if changed.Whole != nil {
		in.Cache.Put(whole, changed.Whole)
		in.Cache.Put(lackingKey, []byte(lacking))
	}
	if changed.Recent != nil {
		in.Cache.Put(recent, changed.Recent)
	}
}
