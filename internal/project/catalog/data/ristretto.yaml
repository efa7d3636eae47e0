library: ristretto
module: github.com/dgraph-io/ristretto/v2
version: v2.4.2
also:
  - github.com/dgraph-io/ristretto@v0.2.0
calls:
  - package: github.com/dgraph-io/ristretto/v2
    symbols: [Cache.Get]
    role: cache-read
    key: [0]
  - package: github.com/dgraph-io/ristretto/v2
    symbols: [Cache.Set, Cache.SetWithTTL]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/dgraph-io/ristretto/v2
    symbols: [Cache.Del]
    role: cache-delete
    key: [0]
  - package: github.com/dgraph-io/ristretto/v2
    symbols: [Cache.IterValues]
    role: cache-scan
