library: singleflight
module: golang.org/x/sync
version: v0.25.0
calls:
  # Callers that overlap get the first caller's result, so a group is a cache.
  - package: golang.org/x/sync/singleflight
    symbols: [Group.Do, Group.DoChan]
    role: cache-load
    key: [0]
    callback: 1
  - package: golang.org/x/sync/singleflight
    symbols: [Group.Forget]
    role: cache-delete
    key: [0]
