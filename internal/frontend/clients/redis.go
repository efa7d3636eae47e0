package clients

import (
	"slices"
	"strings"

	"github.com/tenantvet/tenantvet/internal/frontend/clients/filtertext"
	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/project/catalog"
)

// pairs moves the names of a write of several entries from its value to its key.
func (r *reader) pairs(site ir.Site) ir.Site {
	names, values := namesAndValues(only(site.Value))
	key := r.values(r.entry.Key)
	// Of an unknown list or struct, the key can be told only if nothing else is one.
	if names == nil && len(key) == 0 {
		names = []*ir.Term{site.Value}
	}
	if len(names) > 0 {
		key = append(key, ir.Elem(ir.List(names...)))
	}
	site.Key, site.Value = keyOf(key), keyOf(values)
	return site
}

// namesAndValues takes apart a map, or a list of names and values in turn.
func namesAndValues(t *ir.Term) (names, values []*ir.Term) {
	switch b := t.Bare(); {
	case b.IsPair():
		return []*ir.Term{b.PairKey()}, []*ir.Term{b.PairValue()}
	case b.Kind == ir.KindOverlay:
		names, values = namesAndValues(b.Base())
		moreNames, moreValues := namesAndValues(b.Source())
		return append(names, moreNames...), append(values[:len(values):len(values)], moreValues...)
	case b.Kind == ir.KindRecord && b.Base().Kind == ir.KindZero:
		entries, _ := b.Entries()
		for _, entry := range entries {
			names = append(names, ir.Const(entry.Text))
		}
		return names, []*ir.Term{t}
	case b.Kind != ir.KindList:
		return nil, []*ir.Term{t}
	}
	for _, item := range t.Items() {
		if item.Kind == ir.KindSpread || len(names) > len(values) {
			values = append(values, item)
		} else {
			names = append(names, item)
		}
	}
	return names, values
}

// rediSearch reads a query. Its parameters are in the value slot or in the builder.
func (r *reader) rediSearch(query *ir.Term) *ir.Term {
	params := r.entry.Value.Of(r.call)
	grammar := filtertext.Grammar{Search: true, TightOr: r.firstDialect(), Bound: func(name string) *ir.Term {
		if value := present(ir.Field(params, name)); value.Kind != ir.KindZero {
			return value
		}
		return bound(r.call, "Param|NameValue", name)
	}}
	return r.text(query, grammar)
}

// firstDialect reports whether the query is in dialect 1, where a union binds
// more tightly than an intersection. It is the server's default, but go-redis
// asks for dialect 2 whenever it is given options.
func (r *reader) firstDialect() bool {
	asked := catalog.Slot("2.DialectVersion or recv.Dialect(0)").Of(r.call)
	if n, known := asked.Int(); known && n > 0 {
		return n == 1
	}
	return catalog.Named(r.call, "FTSearch|FTAggregate|Build")
}

// redisHybrid reads a search whose text and vector legs each have a query.
func (r *reader) redisHybrid(options *ir.Term) *ir.Term {
	legs := func(list, field string) *ir.Term {
		return r.every(get(options, list), func(leg *ir.Term) *ir.Term { return r.rediSearch(get(leg, field)) })
	}
	return ir.Or(legs("SearchExpressions", "Query"), legs("VectorExpressions", "Filter"))
}

// redisMethods holds go-redis's method for each command that is known when it is sent by name.
var redisMethods = func() map[string]string {
	methods := map[string]string{}
	for name := range strings.FieldsSeq(`Get GetEx GetDel GetSet Set SetNX Append Incr IncrBy Decr DecrBy Expire ExpireAt PExpire TTL Keys Scan
		HGet HGetAll HKeys HVals HExists HSetNX HIncrBy HLen LPop RPop LRange LIndex LLen LTrim LRem SMembers SIsMember SPop SCard
		ZRange ZRangeByScore ZRevRange ZScore ZCard XRange Publish FlushDB FlushAll`) {
		methods[strings.ToUpper(name)] = name
	}
	return methods
}()

// redisLists holds the commands whose method takes a list, with the number of words before it.
var redisLists = map[string]struct {
	method string
	before int
}{
	"DEL": {"Del", 0}, "UNLINK": {"Unlink", 0}, "EXISTS": {"Exists", 0}, "MGET": {"MGet", 0}, "MSET": {"MSet", 0}, "SUBSCRIBE": {"MGet", 0},
	"HSET": {"HSet", 1}, "HMSET": {"HMSet", 1}, "HMGET": {"HMGet", 1}, "HDEL": {"HDel", 1}, "LPUSH": {"LPush", 1}, "RPUSH": {"RPush", 1},
	"SADD": {"SAdd", 1}, "SREM": {"SRem", 1}, "ZADD": {"ZAdd", 1}, "ZREM": {"ZRem", 1}, "XADD": {"RPush", 1}, "JSON.SET": {"RPush", 1}, "JSON.GET": {"Get", 1},
}

// redisHousekeeping holds the commands that touch no entry.
var redisHousekeeping = strings.Fields("PING ECHO AUTH HELLO SELECT QUIT INFO TIME CONFIG CLIENT CLUSTER MODULE SCRIPT MULTI EXEC DISCARD WATCH UNWATCH " +
	"FT.CREATE FT.ALTER FT.INFO FT._LIST FT.CONFIG FT.DROPINDEX")

// redisCommand lowers a command that is sent by name as go-redis's method that sends it.
func (r *reader) redisCommand(words []*ir.Term) []ir.Site {
	if len(words) == 0 {
		return nil
	}
	name, words := strings.ToUpper(constant(words[0])), words[1:]
	word := func(i int) *ir.Term { return ir.At(ir.List(words...), i) }
	method := func(name string, args ...*ir.Term) []ir.Site {
		return r.Sites(ir.Call("github.com/redis/go-redis/v9#cmdable."+name, r.call.Receiver(), args...))
	}
	list, takesList := redisLists[name]
	switch {
	case slices.Contains(redisHousekeeping, name):
		return nil
	case len(words) > 0 && words[0].Kind == ir.KindSpread:
	case name == "FT.SEARCH", name == "FT.AGGREGATE":
		return method("FTSearchWithArgs", word(0), word(1), searchOptions(words))
	case name == "SETEX", name == "PSETEX":
		return method("Set", word(0), word(2))
	case name == "SCAN":
		return method("Scan", word(0), ir.At(ir.List(after(words, "MATCH")...), 0))
	case takesList && len(words) >= list.before:
		return method(list.method, append(words[:list.before:list.before], ir.List(words[list.before:]...))...)
	case redisMethods[name] != "":
		return method(redisMethods[name], word(0), word(1), word(2))
	}
	library, _, _ := strings.Cut(r.call.Text, "#")
	return []ir.Site{undescribed(&catalog.Entry{Role: catalog.CacheRead}, library)}
}

// after returns the words that follow a keyword.
func after(words []*ir.Term, keyword string) []*ir.Term {
	i := slices.IndexFunc(words, func(word *ir.Term) bool { return strings.EqualFold(constant(word), keyword) })
	if i < 0 {
		return nil
	}
	return words[i+1:]
}

// redisScript lowers a script. One that is given a tenant as an argument may build its keys
// from that, so its key is out of sight.
func (r *reader) redisScript(site ir.Site) ir.Site {
	for _, arg := range site.Value.Items() {
		if arg.Mark().Boundary() != 0 && arg.Mark()&ir.Holder == 0 && !site.Key.Has(ir.HasTenant) {
			site.Key = ir.Derived(ir.Unseen, site.Key, arg)
		}
	}
	return site
}

// searchOptions returns the parameters and dialect among the words of a search.
func searchOptions(words []*ir.Term) *ir.Term {
	params := ir.Zero
	for rest, i := after(words, "PARAMS"), 1; i+1 < len(rest); i += 2 {
		params = ir.With(params, constant(rest[i]), rest[i+1])
	}
	dialect := 1
	if rest := after(words, "DIALECT"); len(rest) > 0 && constant(rest[0]) != "1" {
		dialect = 2
	}
	return ir.With(ir.With(ir.Zero, "Params", params), "DialectVersion", ir.Number(dialect))
}
