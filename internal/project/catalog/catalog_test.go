package catalog

import (
	"strings"
	"testing"
)

func load(t *testing.T, extra ...Entry) *Catalog {
	t.Helper()
	c, err := Load(extra)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestLookup(t *testing.T) {
	c := load(t,
		Entry{Package: "example.com/kb", Symbols: []string{"Store.*"}, Role: Search},
		Entry{Package: "example.com/kb/v2", Symbols: []string{"Store.Put"}, Role: Index},
		Entry{Package: "example.com/kb/v3", Symbols: []string{"Store.Put"}, Role: Purge},
		Entry{Package: "example.com/kb/*", Symbols: []string{"New*"}, Role: Build},
		Entry{Package: "golang.org/x/sync/singleflight", Symbols: []string{"Group.Fo*"}, Role: Log},
	)
	for symbol, want := range map[string]Role{
		"example.com/kb#Store.Find":                            Search,
		"example.com/kb/v7#Store.Find":                         Search,
		"example.com/kb#Store.Put":                             Index,
		"example.com/kb/v3#Store.Put":                          Purge,
		"example.com/kb#Store":                                 "",
		"example.com/kb/v2/disk#NewStore":                      Build,
		"example.com/kb/disk#NewStore.Field":                   "",
		"example.com/kb/disk/inner#NewStore":                   "",
		"golang.org/x/sync/singleflight#Group.Do":              CacheLoad,
		"golang.org/x/sync/singleflight#Group.Forget":          Log,
		"github.com/go-redis/redis/v8#Cmdable.Get":             CacheRead,
		"github.com/valkey-io/valkey-go#MGet":                  CacheRead,
		"github.com/redis/go-redis/v9#StringCmd.Scan":          Decode,
		"github.com/openai/openai-go/v2#EmbeddingService.New":  "",
		"github.com/openai/openai-go/v2#CompletionService.New": Prompt,
		"no symbol": "",
	} {
		var got Role
		if entry := c.Lookup(symbol); entry != nil {
			got = entry.Role
		}
		if got != want {
			t.Errorf("%s: got role %q, want %q", symbol, got, want)
		}
	}
}

func TestMethod(t *testing.T) {
	c := load(t)
	const redis = "github.com/redis/go-redis/v9"
	if entry := c.Lookup(c.Method(redis, "Set")); entry == nil || entry.Role != CacheWrite {
		t.Errorf("Set: got %+v", entry)
	}
	for _, method := range []string{"Ping", "NewSearchBuilder"} {
		if got := c.Method(redis, method); got != "" {
			t.Errorf("%s is no access, but got %s", method, got)
		}
	}
}

// Files are parsed on demand, so each must be found by the packages that it names.
func TestEveryEmbeddedSymbolIsFound(t *testing.T) {
	libraries, err := Libraries()
	if err != nil {
		t.Fatal(err)
	}
	c := load(t)
	for _, library := range libraries {
		for _, entry := range library.entries() {
			for _, pattern := range entry.Symbols {
				if symbol := strings.ReplaceAll(entry.Package+"#"+pattern, "*", "x"); c.Lookup(symbol) == nil {
					t.Errorf("%s is not found", symbol)
				}
			}
		}
	}
}

func TestValidate(t *testing.T) {
	for want, spoil := range map[string]func(*Entry){
		"package is missing":            func(e *Entry) { e.Package = "" },
		"symbols is missing":            func(e *Entry) { e.Symbols = nil },
		`symbol "(*Store).Find" is not`: func(e *Entry) { e.Symbols = []string{"(*Store).Find"} },
		`role "find" is not one of`:     func(e *Entry) { e.Role = "find" },
		`format "map" is not one of`:    func(e *Entry) { e.Format = "map" },
		`repeat "or" is not one of`:     func(e *Entry) { e.Repeat = "or" },
		"must start with recv":          func(e *Entry) { e.Filter = "filter" },
		`"[0]" in "1[0]" is not`:        func(e *Entry) { e.Key = []Slot{"0 or 1[0]"} },
		"role cache-read needs key":     func(e *Entry) { e.Role = CacheRead },
		"role input needs origin":       func(e *Entry) { e.Role = Input },
	} {
		entry := Entry{Package: "example.com/kb", Symbols: []string{"Store.Find"}, Role: Search}
		spoil(&entry)
		if _, err := Load([]Entry{entry}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want %q", err, want)
		}
	}
}

func TestUndescribed(t *testing.T) {
	c := load(t)
	for symbol, want := range map[string]Role{
		"cloud.google.com/go/firestore#DocumentRef.Get":                            Statement,
		"github.com/typesense/typesense-go/v3/typesense#DocumentsInterface.Search": Search,
		"go.etcd.io/etcd/client/v3#KV.Put":                                         CacheRead,
		"github.com/redis/go-redis/v9#cmdable.TSRange":                             CacheRead,
		"github.com/elastic/go-elasticsearch/v9/typedapi/core/mget#Mget.Do":        Search,
		"github.com/elastic/go-elasticsearch/v9/typedapi/core/ping#Ping.Do":        "",
		"github.com/redis/go-redis/v9#cmdable.Ping":                                "",
		"cloud.google.com/go/firestore#DocumentSnapshot.DataTo":                    "",
		"cloud.google.com/go/firestore#NewClient":                                  "",
		"cloud.google.com/go/firestorelike#DocumentRef.Get":                        "",
		"github.com/sashabaranov/go-openai#Client.CreateImage":                     "",
	} {
		var got Role
		if entry := c.Lookup(c.Undescribed(symbol, true)); entry != nil && entry.Format == Undescribed {
			got = entry.Role
		}
		if got != want {
			t.Errorf("%s: got role %q, want %q", symbol, got, want)
		}
	}
	if got := c.Undescribed("cloud.google.com/go/firestore#Client.Doc", false); got != "" {
		t.Errorf("a call that neither waits nor fails is %s", got)
	}
}
