library: redigo
module: github.com/gomodule/redigo
version: v1.9.3
calls:
  - package: github.com/gomodule/redigo/redis
    symbols: [Conn.Do, Conn.Send, ConnWithContext.DoContext]
    role: search
    format: redis-command
    key: [0]
    filter: 1
  - package: github.com/gomodule/redigo/redis
    symbols: [DoContext]
    role: search
    format: redis-command
    key: [1]
    filter: 2
  - package: github.com/gomodule/redigo/redis
    symbols: [Script.Do*, Script.Send*]
    role: cache-write
    key: [1]
    value: 1
    remote: true
  - package: github.com/gomodule/redigo/redis
    symbols: [String, Strings, StringMap, Bytes, ByteSlices, Int*, Uint64*, Float64*, Bool, Values]
    role: pass
    value: 0
  - package: github.com/gomodule/redigo/redis
    symbols: [ScanStruct, ScanSlice, Scan]
    role: decode
    into: 1
---
library: go-redis/cache
module: github.com/go-redis/cache/v9
version: v9.0.0
calls:
  - package: github.com/go-redis/cache/v9
    symbols: [Cache.Get, Cache.GetSkippingLocalCache]
    role: cache-read
    key: [0]
    into: 1
    remote: true
  - package: github.com/go-redis/cache/v9
    symbols: [Cache.Exists]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/go-redis/cache/v9
    symbols: [Cache.Set]
    role: cache-write
    key: [0.Key]
    value: 0.Value
    remote: true
  - package: github.com/go-redis/cache/v9
    symbols: [Cache.Once]
    role: cache-load
    key: [0.Key]
    callback: 0.Do
    remote: true
  - package: github.com/go-redis/cache/v9
    symbols: [Cache.Delete*]
    role: cache-delete
    key: [0]
    remote: true
