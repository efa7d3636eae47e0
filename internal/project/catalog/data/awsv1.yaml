library: Amazon S3 (SDK version 1)
module: github.com/aws/aws-sdk-go
version: v1.55.7
calls:
  - package: github.com/aws/aws-sdk-go/aws
    symbols: [String, StringValue]
    role: pass
    value: 0
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.GetObject*, S3.HeadObject*]
    role: cache-read
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.PutObject, S3.PutObjectWithContext, S3.PutObjectRequest, S3.UploadPart, S3.UploadPartWithContext,
              S3.*MultipartUpload, S3.*MultipartUploadWithContext]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.Body
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.CopyObject*]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.CopySource
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.DeleteObject, S3.DeleteObjectWithContext]
    role: cache-delete
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.DeleteObjects*]
    role: cache-delete
    partition: [0.Bucket]
    key: ["0.Delete.Objects[].Key"]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3
    symbols: [S3.ListObject*]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.Prefix]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.GetObject*, S3API.HeadObject*]
    role: cache-read
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.PutObject, S3API.PutObjectWithContext, S3API.PutObjectRequest, S3API.UploadPart,
              S3API.UploadPartWithContext, S3API.*MultipartUpload, S3API.*MultipartUploadWithContext]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.Body
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.CopyObject*]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.CopySource
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.DeleteObject, S3API.DeleteObjectWithContext]
    role: cache-delete
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.DeleteObjects*]
    role: cache-delete
    partition: [0.Bucket]
    key: ["0.Delete.Objects[].Key"]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3iface
    symbols: [S3API.ListObject*]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.Prefix]
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3manager
    symbols: [Uploader.Upload, Uploader.UploadWithContext]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.Body
    remote: true
  - package: github.com/aws/aws-sdk-go/service/s3/s3manager
    symbols: [Downloader.Download, Downloader.DownloadWithContext]
    role: cache-read
    partition: [1.Bucket]
    key: [1.Key]
    into: 0
    remote: true
