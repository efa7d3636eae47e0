library: Volcengine TOS
module: github.com/volcengine/ve-tos-golang-sdk/v2
version: v2.9.4
calls:
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.GetObjectV2, ClientV2.HeadObjectV2, ClientV2.DoesObjectExist, ClientV2.GetObjectTagging,
              ClientV2.PreSignedURL]
    role: cache-read
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.GetObjectToFile]
    role: cache-read
    partition: [0.GetObjectV2Input.Bucket]
    key: [0.GetObjectV2Input.Key]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.DownloadFile]
    role: cache-read
    partition: [0.HeadObjectV2Input.Bucket]
    key: [0.HeadObjectV2Input.Key]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.PutObjectV2]
    role: cache-write
    partition: [0.PutObjectBasicInput.Bucket]
    key: [0.PutObjectBasicInput.Key]
    value: 0.Content
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.PutObjectFromFile]
    role: cache-write
    partition: [0.PutObjectBasicInput.Bucket]
    key: [0.PutObjectBasicInput.Key]
    value: 0.FilePath
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.UploadFile]
    role: cache-write
    partition: [0.CreateMultipartUploadV2Input.Bucket]
    key: [0.CreateMultipartUploadV2Input.Key]
    value: 0.FilePath
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.UploadPartV2]
    role: cache-write
    partition: [0.UploadPartBasicInput.Bucket]
    key: [0.UploadPartBasicInput.Key]
    value: 0.Content
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.UploadPartFromFile]
    role: cache-write
    partition: [0.UploadPartBasicInput.Bucket]
    key: [0.UploadPartBasicInput.Key]
    value: 0.FilePath
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.AppendObjectV2, ClientV2.CreateMultipartUploadV2, ClientV2.CompleteMultipartUploadV2,
              ClientV2.AbortMultipartUpload]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.Content
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.CopyObject, ClientV2.UploadPartCopyV2]
    role: cache-write
    partition: [0.Bucket]
    key: [0.Key]
    value: 0.SrcKey
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.DeleteObjectV2]
    role: cache-delete
    partition: [0.Bucket]
    key: [0.Key]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.DeleteMultiObjects]
    role: cache-delete
    partition: [0.Bucket]
    key: ["0.Objects[].Key"]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.ListObjectsType2]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.Prefix]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.ListObjectsV2]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.ListObjectsInput.Prefix]
    remote: true
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.ListObjectVersionsV2]
    role: cache-scan
    partition: [0.Bucket]
    key: [0.ListObjectVersionsInput.Prefix]
    remote: true
  # These administer buckets, and touch no object.
  - package: github.com/volcengine/ve-tos-golang-sdk/v2/tos
    symbols: [ClientV2.*Bucket*]
    role: build
