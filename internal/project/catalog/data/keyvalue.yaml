library: bbolt
module: go.etcd.io/bbolt
version: v1.5.0
calls:
  - package: go.etcd.io/bbolt
    symbols: [Bucket.Get]
    role: cache-read
    partition: [recv.Bucket|CreateBucket*(0)]
    key: [0]
    repeat: and
    remote: true
  - package: go.etcd.io/bbolt
    symbols: [Bucket.Put]
    role: cache-write
    partition: [recv.Bucket|CreateBucket*(0)]
    key: [0]
    value: 1
    repeat: and
    remote: true
  - package: go.etcd.io/bbolt
    symbols: [Bucket.Delete]
    role: cache-delete
    partition: [recv.Bucket|CreateBucket*(0)]
    key: [0]
    repeat: and
    remote: true
  - package: go.etcd.io/bbolt
    symbols: [Bucket.ForEach, Bucket.Cursor]
    role: cache-scan
    partition: [recv.Bucket|CreateBucket*(0)]
    repeat: and
    remote: true
  - package: go.etcd.io/bbolt
    symbols: [Tx.Bucket, Tx.CreateBucket*, Bucket.Bucket, Bucket.CreateBucket*]
    role: build
---
library: NATS key-value
module: github.com/nats-io/nats.go
version: v1.56.0
calls:
  - package: github.com/nats-io/nats.go
    symbols: [KeyValue.Get*, KeyValue.History]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go
    symbols: [KeyValue.Put*, KeyValue.Create, KeyValue.Update]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/nats-io/nats.go
    symbols: [KeyValue.Delete, KeyValue.Purge]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go
    symbols: [KeyValue.Watch]
    role: cache-scan
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go
    symbols: [KeyValue.Keys, KeyValue.ListKeys, KeyValue.WatchAll]
    role: cache-scan
    remote: true
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [KeyValue.Get*, KeyValue.History]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [KeyValue.Put*, KeyValue.Create, KeyValue.Update]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [KeyValue.Delete, KeyValue.Purge]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [KeyValue.Watch]
    role: cache-scan
    key: [0]
    remote: true
  - package: github.com/nats-io/nats.go/jetstream
    symbols: [KeyValue.Keys, KeyValue.ListKeys, KeyValue.WatchAll]
    role: cache-scan
    remote: true
