library: groupcache
module: github.com/golang/groupcache
version: v0.0.0-20241129210726-2c02b8208cf8
calls:
  - package: github.com/golang/groupcache
    symbols: [Group.Get]
    role: cache-read
    key: [0]
    into: 1
  - package: github.com/golang/groupcache
    symbols: ["*Sink"]
    role: pass
    value: 0
  - package: github.com/golang/groupcache/lru
    symbols: [Cache.Get]
    role: cache-read
    key: [0]
  - package: github.com/golang/groupcache/lru
    symbols: [Cache.Add]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/golang/groupcache/lru
    symbols: [Cache.Remove]
    role: cache-delete
    key: [0]
  - package: github.com/golang/groupcache/singleflight
    symbols: [Group.Do]
    role: cache-load
    key: [0]
    callback: 1
