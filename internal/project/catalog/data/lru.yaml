library: golang-lru
module: github.com/hashicorp/golang-lru/v2
version: v2.0.7
also:
  - github.com/hashicorp/golang-lru@v1.0.2
calls:
  - package: github.com/hashicorp/golang-lru/v2
    symbols: ["*Cache.Get", "*Cache.Peek", "*Cache.Contains"]
    role: cache-read
    key: [0]
  - package: github.com/hashicorp/golang-lru/v2
    symbols: ["*Cache.Add", "*Cache.ContainsOrAdd", "*Cache.PeekOrAdd"]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/hashicorp/golang-lru/v2
    symbols: ["*Cache.Remove"]
    role: cache-delete
    key: [0]
  - package: github.com/hashicorp/golang-lru/v2
    symbols: ["*Cache.Keys", "*Cache.Values", "*Cache.GetOldest"]
    role: cache-scan
  - package: github.com/hashicorp/golang-lru/v2/*
    symbols: [LRU*.Get, LRU*.Peek, LRU*.Contains]
    role: cache-read
    key: [0]
  - package: github.com/hashicorp/golang-lru/v2/*
    symbols: [LRU*.Add]
    role: cache-write
    key: [0]
    value: 1
  - package: github.com/hashicorp/golang-lru/v2/*
    symbols: [LRU*.Remove]
    role: cache-delete
    key: [0]
  - package: github.com/hashicorp/golang-lru/v2/*
    symbols: [LRU*.Keys, LRU*.Values, LRU*.GetOldest]
    role: cache-scan
