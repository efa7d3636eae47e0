library: go-cache
module: github.com/patrickmn/go-cache
version: v2.1.0+incompatible
calls:
  - package: github.com/patrickmn/go-cache
    symbols: [cache.Get, cache.GetWithExpiration]
    role: cache-read
    key: [0]
  - package: github.com/patrickmn/go-cache
    symbols: [cache.Set, cache.SetDefault, cache.Add, cache.Replace]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/patrickmn/go-cache
    symbols: [cache.Delete]
    role: cache-delete
    key: [0]
  - package: github.com/patrickmn/go-cache
    symbols: [cache.Items]
    role: cache-scan
