library: MinIO
module: github.com/minio/minio-go/v7
version: v7.4.1
calls:
  - package: github.com/minio/minio-go/v7
    symbols: [Client.GetObject, Client.FGetObject, Client.StatObject, Client.PresignedGetObject,
              Client.PresignedHeadObject, Client.GetObjectTagging]
    role: cache-read
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/minio/minio-go/v7
    symbols: [Client.PutObject, Client.FPutObject]
    role: cache-write
    partition: [0]
    key: [1]
    value: 2
    remote: true
  - package: github.com/minio/minio-go/v7
    symbols: [Client.PresignedPutObject]
    role: cache-write
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/minio/minio-go/v7
    symbols: [Client.CopyObject]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Object]
    value: 1
    remote: true
  - package: github.com/minio/minio-go/v7
    symbols: [Client.RemoveObject]
    role: cache-delete
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/minio/minio-go/v7
    symbols: [Client.ListObjects*]
    role: cache-scan
    partition: [0]
    key: [1.Prefix]
    remote: true
---
library: Google Cloud Storage
module: cloud.google.com/go/storage
version: v1.72.0
calls:
  - package: cloud.google.com/go/storage
    symbols: [ObjectHandle.NewReader, ObjectHandle.NewRangeReader, ObjectHandle.Attrs]
    role: cache-read
    partition: [recv.Bucket(0)]
    key: [recv.Object(0)]
    remote: true
  - package: cloud.google.com/go/storage
    symbols: [ObjectHandle.NewWriter]
    role: cache-write
    partition: [recv.Bucket(0)]
    key: [recv.Object(0)]
    remote: true
  - package: cloud.google.com/go/storage
    symbols: [ObjectHandle.Delete]
    role: cache-delete
    partition: [recv.Bucket(0)]
    key: [recv.Object(0)]
    remote: true
  - package: cloud.google.com/go/storage
    symbols: [BucketHandle.SignedURL]
    role: cache-read
    partition: [recv.Bucket(0)]
    key: [0]
    remote: true
  - package: cloud.google.com/go/storage
    symbols: [BucketHandle.Objects]
    role: cache-scan
    partition: [recv.Bucket(0)]
    key: [0.Prefix]
    remote: true
  - package: cloud.google.com/go/storage
    symbols: [Client.Bucket, BucketHandle.Object, ObjectHandle.If, ObjectHandle.Generation, ObjectHandle.Retryer]
    role: build
  - package: cloud.google.com/go/storage
    symbols: [BucketHandle.If, BucketHandle.UserProject, BucketHandle.Retryer]
    role: build
  # These administer buckets, and touch no object.
  - package: cloud.google.com/go/storage
    symbols: [BucketHandle.Create, BucketHandle.Attrs, BucketHandle.Update]
    role: build
