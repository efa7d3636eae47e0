library: bigcache
module: github.com/allegro/bigcache/v3
version: v3.1.0
calls:
  - package: github.com/allegro/bigcache/v3
    symbols: [BigCache.Get, BigCache.GetWithInfo]
    role: cache-read
    key: [0]
  - package: github.com/allegro/bigcache/v3
    symbols: [BigCache.Set, BigCache.Append]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/allegro/bigcache/v3
    symbols: [BigCache.Delete]
    role: cache-delete
    key: [0]
  - package: github.com/allegro/bigcache/v3
    symbols: [BigCache.Iterator]
    role: cache-scan
