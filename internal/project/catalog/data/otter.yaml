library: otter
module: github.com/maypok86/otter/v2
version: v2.4.0
calls:
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.GetIfPresent, Cache.GetEntry, Cache.GetEntryQuietly]
    role: cache-read
    key: [0]
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.Set, Cache.SetIfAbsent]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.Get, Cache.Refresh, Cache.Compute, Cache.ComputeIfAbsent, Cache.ComputeIfPresent]
    role: cache-load
    key: [0]
    callback: 1
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.BulkGet, Cache.BulkRefresh]
    role: cache-load
    key: ["0[]"]
    callback: 1
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.Invalidate]
    role: cache-delete
    key: [0]
  - package: github.com/maypok86/otter/v2
    symbols: [Cache.All, Cache.Keys, Cache.Values, Cache.Hottest, Cache.Coldest]
    role: cache-scan
