library: Alibaba Cloud OSS
module: github.com/aliyun/alibabacloud-oss-go-sdk-v2
version: v1.5.1
calls:
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.GetObject*, Client.HeadObject, Client.SelectObject, Client.Presign, Downloader.DownloadFile]
    role: cache-read
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.IsObjectExist, Client.OpenFile]
    role: cache-read
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.PutObject, Client.AppendObject, Client.UploadPart, Client.*MultipartUpload]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.Body
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.PutObjectFromFile, Uploader.UploadFrom, Uploader.UploadFile]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 1
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.CopyObject, Client.UploadPartCopy, Copier.Copy]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.SourceKey
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.AppendFile]
    role: cache-write
    partition: [0]
    key: [1]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.DeleteObject]
    role: cache-delete
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.DeleteMultipleObjects]
    role: cache-delete
    partition: [0.Bucket]
    key: ["0.Objects[].Key", "0.Delete.Objects[].Key"]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.ListObject*, Client.NewListObject*Paginator]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.Prefix]
    remote: true
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Ptr, ToString]
    role: pass
    value: 0
  # These administer buckets, and touch no object.
  - package: github.com/aliyun/alibabacloud-oss-go-sdk-v2/oss
    symbols: [Client.*Bucket*]
    role: build
---
library: Alibaba Cloud OSS (SDK version 1)
module: github.com/aliyun/aliyun-oss-go-sdk
version: v3.0.2+incompatible
calls:
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.GetObject, Bucket.GetObjectToFile, Bucket.GetObjectMeta, Bucket.GetObjectDetailedMeta,
              Bucket.GetObjectTagging, Bucket.DownloadFile, Bucket.IsObjectExist, Bucket.SignURL,
              Bucket.SelectObject*]
    role: cache-read
    partition: [recv.Bucket(0)]
    key: [0]
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.PutObject, Bucket.PutObjectFromFile, Bucket.AppendObject, Bucket.UploadFile]
    role: cache-write
    partition: [recv.Bucket(0)]
    key: [0]
    value: 1
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.CopyObject]
    role: cache-write
    partition: [recv.Bucket(0)]
    key: [1]
    value: 0
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.CopyObjectTo]
    role: cache-write
    partition: [0]
    key: [1]
    value: 2
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.CopyObjectFrom, Bucket.CopyFile]
    role: cache-write
    partition: [recv.Bucket(0)]
    key: [2]
    value: 1
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.InitiateMultipartUpload]
    role: cache-write
    partition: [recv.Bucket(0)]
    key: [0]
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.DeleteObject]
    role: cache-delete
    partition: [recv.Bucket(0)]
    key: [0]
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.DeleteObjects]
    role: cache-delete
    partition: [recv.Bucket(0)]
    key: ["0[]"]
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Bucket.ListObject*]
    role: cache-scan
    partition: [recv.Bucket(0)]
    key: [0.Prefix(0)]
    remote: true
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Client.Bucket, Prefix, Delimiter, "*Marker", MaxKeys, StartAfter, ContinuationToken]
    role: build
  # These administer buckets, and touch no object.
  - package: github.com/aliyun/aliyun-oss-go-sdk/oss
    symbols: [Client.*Bucket*]
    role: build
