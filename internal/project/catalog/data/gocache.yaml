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
---
library: gocache
module: github.com/eko/gocache/lib/v4
version: v4.2.0
unchecked: no test builds against this version
calls:
  - package: github.com/eko/gocache/lib/v4/cache
    symbols: ["*Cache*.Get", "*Cache*.GetWithTTL"]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/eko/gocache/lib/v4/cache
    symbols: ["*Cache*.Set"]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/eko/gocache/lib/v4/cache
    symbols: ["*Cache*.Delete"]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/eko/gocache/lib/v4/marshaler
    symbols: [Marshaler.Get]
    role: cache-read
    key: [0]
    into: 1
    remote: true
  - package: github.com/eko/gocache/lib/v4/marshaler
    symbols: [Marshaler.Set]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/eko/gocache/lib/v4/marshaler
    symbols: [Marshaler.Delete]
    role: cache-delete
    key: [0]
    remote: true
