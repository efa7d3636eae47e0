// Package load type-checks and lowers packages in parallel, and caches the results.
//
// # What is read
//
// Nothing is compiled. A package to be lowered is checked from source, and its
// syntax is dropped once it is lowered. Of any other package only the
// declarations are read: its function bodies are cut out before parsing, and
// with them the imports that only bodies use, which spares most of the graph.
//
// # What is cached
//
// Every package has a key, which covers its files and the digests of its
// imports, and a digest, which covers what its importers can see. The digest of
// a lowered package is computed from its declarations, without positions, so an
// edit to a function body changes the key of that one package and of no other.
// The digest of any other package is simply its key, and costs no reading.
//
// The cache maps the key of a lowered package to its ir and digest, and the
// digest of any package that a lowered one imports to its export data.
//
// After an edit that leaves all but the bodies of functions as they were, only the
// edited files are lowered, and the others keep their ir.
//
// # Universes
//
// Types from two readings of one package are not identical, so all the imports
// of a package must come from one universe. With a cold cache every package is
// checked from source once, into a universe that all share. After an edit that
// would mean reading the whole graph again for the sake of one package. Export
// data is self-contained, so that package decodes just the direct imports that
// it needs, into a universe of its own. If any of that data is missing it falls back on the
// shared universe. The two are never mixed.
package load

import (
	"cmp"
	"context"
	"go/token"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tenantvet/tenantvet/internal/frontend/golang"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/output/finding"
	"github.com/tenantvet/tenantvet/internal/workspace/cache"
	"github.com/tenantvet/tenantvet/internal/workspace/metadata"
)

// A Job says which packages to lower, and how.
type Job struct {
	Listing *metadata.Listing
	// Wanted selects the packages to lower.
	Wanted func(*metadata.Package) bool
	// Afresh, if set, selects those that are lowered even if the cache has them.
	Afresh func(*metadata.Package) bool
	// Lower is called for several packages at once.
	Lower func(golang.Source) *ir.Package
	// LowerEdited, if set, does so from an earlier version, of whose files only those with the edited numbers have other bodies.
	LowerEdited func(src golang.Source, earlier *ir.Package, edited []int) (*ir.Package, bool)
	// Salt identifies all that Lower depends on besides its argument.
	Salt  string
	Cache *cache.Cache
	// Storing puts edited packages in the cache while the caller goes on. It has to wait for that.
	Storing *sync.WaitGroup
	// Progress, if set, is called after each package, by one goroutine at a time.
	Progress func(done, total int)
}

// A Package is a wanted package: lowered, or with the reason why it is not, or not whole.
type Package struct {
	*metadata.Package
	IR      *ir.Package
	Failure string
	// Problems lists the functions that were left out of IR.
	Problems []finding.Problem
}

type loader struct {
	Job
	fset    *token.FileSet
	workers chan struct{}
	// unreadable is set once a file could not be read. Keys do not show that,
	// so nothing is cached from then on.
	unreadable atomic.Bool
}

// Run lowers the wanted packages, and returns them in the order of the listing.
// It also reports whether all files could be read, without which another run
// on the same listing may give another result.
func Run(ctx context.Context, job Job) (pkgs []Package, repeatable bool, err error) {
	l := &loader{Job: job, fset: token.NewFileSet(), workers: make(chan struct{}, runtime.GOMAXPROCS(0))}
	wanted := slices.DeleteFunc(l.link(), func(n *node) bool { return n.ready == nil })
	pkgs = make([]Package, len(wanted))
	var (
		group    sync.WaitGroup
		progress sync.Mutex
		done     int
	)
	for i, n := range wanted {
		group.Go(func() {
			pkgs[i] = l.load(ctx, n)
			progress.Lock()
			defer progress.Unlock()
			if done++; job.Progress != nil {
				job.Progress(done, len(wanted))
			}
		})
	}
	group.Wait()
	return pkgs, !l.unreadable.Load(), ctx.Err()
}

// work runs f on one of the workers. It must not wait for other work.
func (l *loader) work(f func()) {
	l.workers <- struct{}{}
	defer func() { <-l.workers }()
	f()
}

func (l *loader) load(ctx context.Context, n *node) Package {
	key := cache.Key("lowered", l.Salt, n.key())
	if ctx.Err() != nil {
		n.publish("")
		return Package{}
	}
	var rec *record
	var edit *bodyEdit
	if l.Afresh == nil || !l.Afresh(n.Package) {
		l.work(func() {
			if rec = readRecord(l.Cache, key); rec == nil {
				edit = l.editOf(n)
			}
		})
	}
	if known := cmp.Or(rec, edit.recordBefore()); known != nil {
		n.publish(known.Declarations)
	}
	if edit != nil {
		l.withImports(edit.imports(n), func(imports universe) { rec = l.lowerEdited(n, edit, imports) })
		if rec != nil {
			l.storeSoon(key, n, rec)
		}
	}
	if rec == nil {
		l.withImports(n.deps(), func(imports universe) {
			if ctx.Err() != nil {
				n.publish("")
				rec = new(record)
				return
			}
			rec = l.lower(n, imports)
			l.store(key, n, rec)
		})
	}
	return Package{Package: n.Package, IR: rec.lowered, Failure: rec.Failure, Problems: rec.Problems}
}

func (l *loader) lower(n *node, imports universe) *record {
	src, problems, err := l.check(n, imports)
	rec := &record{Declarations: declarationDigest(n, src.Types), Problems: problems}
	if !n.isPublished() {
		if imports.shared {
			n.shared.Store(src.Types) // the first importer exports it
		} else if n.imported {
			n.exportData = l.exportData(src.Types, rec.Declarations)
		}
		n.publish(rec.Declarations) // importers need not wait for the lowering
	}
	if missing, partly := err.(missingImport); err == nil || partly {
		src.LostCalls = missing.lostCalls
		err = cmp.Or(err, guard(func() error {
			rec.lowered = l.Lower(src)
			return nil
		}))
	}
	if err != nil {
		rec.Failure = err.Error()
	}
	return rec
}
