package workspace

import (
	"context"
	"fmt"

	"github.com/tenantvet/tenantvet/internal/engine"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/load"
)

// earlier is the last analysis of a module that went through the whole engine.
type earlier struct {
	// memo has for its Sources the key of the findings, and then those of the lowered packages.
	memo   *ir.Memo
	result *finding.Result
}

func (in *inputs) memoKey() string {
	return cache.Key("memo", fmt.Sprint(in.request()), in.Config.Digest(), in.schema.Digest())
}

// recallInBackground gives the earlier analysis, or nil.
func (in *inputs) recallInBackground() <-chan *earlier {
	recalled := make(chan *earlier, 1)
	go func() {
		defer close(recalled)
		data, ok := in.Cache.Get(in.memoKey())
		if !ok {
			return
		}
		var found findings
		if memo, err := ir.DecodeMemo(data); err == nil && len(memo.Sources) > 0 && in.Cache.GetValue(memo.Sources[0], &found) {
			recalled <- &earlier{memo, &found.Analysis.Result}
		}
	}()
	return recalled
}

// remember keeps the memo of an analysis, if it has one, whose findings are under a key.
func (in *inputs) remember(memoOf func() *ir.Memo, key string, pkgs []load.Package) {
	if memoOf == nil || in.Cache == nil {
		return
	}
	memo := memoOf()
	memo.Sources = []string{key}
	for _, p := range pkgs {
		memo.Sources = append(memo.Sources, p.Key)
	}
	in.Cache.Put(in.memoKey(), memo.Encode())
}

// solve returns the engine's result, and a memo unless that of the earlier analysis still serves.
func (in *inputs) solve(ctx context.Context, project *engine.Project, pkgs []load.Package, last *earlier) (*finding.Result, func() *ir.Memo, error) {
	lowered := make([]*ir.Package, len(pkgs))
	for i, p := range pkgs {
		lowered[i] = p.IR
	}
	if changed, ok := in.changedSince(last, pkgs); ok && project.Recheck(ctx, lowered, engine.Earlier{Result: last.result, Memo: last.memo, Packages: changed}) {
		return last.result, nil, nil
	}
	return project.CheckWithMemo(ctx, lowered)
}

// changedSince returns the earlier versions of the packages that have changed, if there are the same packages as then.
func (in *inputs) changedSince(last *earlier, pkgs []load.Package) (map[string]*ir.Package, bool) {
	if last == nil || len(last.memo.Sources) != 1+len(pkgs) {
		return nil, false
	}
	changed := map[string]*ir.Package{}
	for i, key := range last.memo.Sources[1:] {
		if key == pkgs[i].Key {
			continue
		}
		before := load.Recall(in.Cache, key)
		if before == nil || before.Path != pkgs[i].IR.Path {
			return nil, false
		}
		changed[before.Path] = before
	}
	return changed, true
}
