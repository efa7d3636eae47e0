library: freecache
module: github.com/coocood/freecache
version: v1.2.4
calls:
  - package: github.com/coocood/freecache
    symbols:
      [Cache.Get, Cache.GetFn, Cache.GetInt, Cache.GetWithBuf, Cache.GetWithExpiration,
       Cache.GetIntWithExpiration, Cache.Peek, Cache.PeekFn]
    role: cache-read
    key: [0]
  - package: github.com/coocood/freecache
    symbols: [Cache.Set, Cache.SetInt, Cache.GetOrSet, Cache.SetAndGet]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/coocood/freecache
    symbols: [Cache.Del, Cache.DelInt]
    role: cache-delete
    key: [0]
  - package: github.com/coocood/freecache
    symbols: [Cache.NewIterator]
    role: cache-scan
