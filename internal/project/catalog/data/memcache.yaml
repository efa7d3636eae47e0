library: gomemcache
module: github.com/bradfitz/gomemcache
version: v0.0.0-20260422231931-4d751bb6e37c
calls:
  - package: github.com/bradfitz/gomemcache/memcache
    symbols: [Client.Get, Client.GetAndTouch]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/bradfitz/gomemcache/memcache
    symbols: [Client.GetMulti]
    role: cache-read
    key: ["0[]"]
    remote: true
  - package: github.com/bradfitz/gomemcache/memcache
    symbols: [Client.Set, Client.Add, Client.Replace, Client.Append, Client.Prepend, Client.CompareAndSwap]
    role: cache-write
    key: [0.Key]
    value: 0.Value
    remote: true
  - package: github.com/bradfitz/gomemcache/memcache
    symbols: [Client.Increment, Client.Decrement]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/bradfitz/gomemcache/memcache
    symbols: [Client.Delete]
    role: cache-delete
    key: [0]
    remote: true
