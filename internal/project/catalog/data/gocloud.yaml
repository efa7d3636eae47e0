library: Go CDK blob
module: gocloud.dev
version: v0.46.0
calls:
  - package: gocloud.dev/blob
    symbols: [Bucket.ReadAll, Bucket.Download, Bucket.NewReader, Bucket.NewRangeReader, Bucket.Exists,
              Bucket.Attributes, Bucket.SignedURL]
    role: cache-read
    key: [0]
    remote: true
  - package: gocloud.dev/blob
    symbols: [Bucket.WriteAll, Bucket.Upload, Bucket.Copy]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: gocloud.dev/blob
    symbols: [Bucket.NewWriter]
    role: cache-write
    key: [0]
    remote: true
  - package: gocloud.dev/blob
    symbols: [Bucket.Delete]
    role: cache-delete
    key: [0]
    remote: true
  - package: gocloud.dev/blob
    symbols: [Bucket.List]
    role: cache-scan
    key: [0.Prefix]
    remote: true
  - package: gocloud.dev/blob
    symbols: [Bucket.ListPage]
    role: cache-scan
    key: [2.Prefix]
    remote: true
