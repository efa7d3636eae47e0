library: ttlcache
module: github.com/jellydator/ttlcache/v3
version: v3.4.1
calls:
  - package: github.com/jellydator/ttlcache/v3
    symbols: [Cache.Get, Cache.Has, Cache.GetAndDelete]
    role: cache-read
    key: [0]
  - package: github.com/jellydator/ttlcache/v3
    symbols: [Cache.Set, Cache.GetOrSet]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/jellydator/ttlcache/v3
    symbols: [Cache.GetOrSetFunc]
    role: cache-load
    key: [0]
    callback: 1
  - package: github.com/jellydator/ttlcache/v3
    symbols: [Cache.Delete]
    role: cache-delete
    key: [0]
  - package: github.com/jellydator/ttlcache/v3
    symbols: [Cache.Keys, Cache.Items, Cache.Range, Cache.RangeBackwards]
    role: cache-scan
