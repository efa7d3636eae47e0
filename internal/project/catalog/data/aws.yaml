library: AWS SDK
module: github.com/aws/aws-sdk-go-v2
version: v1.48.1
calls:
  - package: github.com/aws/aws-sdk-go-v2/aws
    symbols: [String, ToString, Int32, Int64, Bool]
    role: pass
    value: 0
---
library: Amazon S3
module: github.com/aws/aws-sdk-go-v2/service/s3
version: v1.116.1
calls:
  # An object is kept under a key that all tenants share, as a cache's entry is.
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.GetObject*, Client.HeadObject, PresignClient.PresignGetObject, PresignClient.PresignHeadObject]
    role: cache-read
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.PutObject, Client.UploadPart, Client.*MultipartUpload, PresignClient.PresignPutObject]
    role: cache-write
    value: 0.Body
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.CopyObject]
    role: cache-write
    value: 0.CopySource
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.DeleteObject]
    role: cache-delete
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.DeleteObjects]
    role: cache-delete
    partition: [0.Bucket]
    key: ["0.Delete.Objects[].Key"]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [Client.ListObject*]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.Prefix]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/service/s3
    symbols: [NewListObject*Paginator]
    role: cache-scan
    partition: [1.Bucket]
    key: [1.Prefix]
    remote: true
---
library: Amazon S3 transfer manager
module: github.com/aws/aws-sdk-go-v2/feature/s3/manager
version: v1.17.10
calls:
  - package: github.com/aws/aws-sdk-go-v2/feature/s3/manager
    symbols: [Uploader.Upload]
    role: cache-write
    value: 0.Body
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/aws/aws-sdk-go-v2/feature/s3/manager
    symbols: [Downloader.Download]
    role: cache-read
    partition: [1.Bucket]
    key: [1.Key]
    into: 0
    remote: true
---
library: DynamoDB
module: github.com/aws/aws-sdk-go-v2/service/dynamodb
version: v1.74.1
calls:
  - package: github.com/aws/aws-sdk-go-v2/service/dynamodb
    symbols: [Client.GetItem, Client.PutItem, Client.UpdateItem, Client.DeleteItem, Client.Query, Client.Scan]
    role: statement
    format: dynamodb
    filter: 0
  - package: github.com/aws/aws-sdk-go-v2/service/dynamodb
    symbols: [NewQueryPaginator, NewScanPaginator]
    role: statement
    format: dynamodb
    filter: 1
  - package: github.com/aws/aws-sdk-go-v2/service/dynamodb
    symbols: [Client.ExecuteStatement]
    role: statement
    format: handed-sql
    filter: 0.Statement
