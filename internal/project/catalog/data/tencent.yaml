library: Tencent Cloud Object Storage
module: github.com/tencentyun/cos-go-sdk-v5
version: v0.7.73
calls:
  # The bucket is a part of the client's address.
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.Get, ObjectService.GetToFile, ObjectService.Download, ObjectService.Head,
              ObjectService.IsExist, ObjectService.GetTagging, ObjectService.Select*]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.GetPresignedURL*]
    role: cache-read
    key: [1]
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.Put, ObjectService.PutFromFile, ObjectService.PutFromURL, ObjectService.Upload,
              ObjectService.MultiUpload, ObjectService.Copy, ObjectService.MultiCopy]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.Append]
    role: cache-write
    key: [0]
    value: 2
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.UploadPart, ObjectService.CopyPart]
    role: cache-write
    key: [0]
    value: 3
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.*MultipartUpload]
    role: cache-write
    key: [0]
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.Delete]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [ObjectService.DeleteMulti]
    role: cache-delete
    key: ["0.Objects[].Key"]
    remote: true
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [BucketService.Get, BucketService.GetObjectVersions, BucketService.ListMultipartUploads,
              ObjectService.ListUploads]
    role: cache-scan
    key: [0.Prefix]
    remote: true
  # The rest administers buckets, and touches no object.
  - package: github.com/tencentyun/cos-go-sdk-v5
    symbols: [BucketService.*, ServiceService.Get]
    role: build
---
library: Tencent VectorDB
module: github.com/tencent/vectordatabase-sdk-go
version: v1.8.4
calls:
  # A filter is the conditions of NewFilter and And. After an Or it is the filter itself, which is not read.
  # Nor are variadic parameters: a slot with [] would take a call that has none to match nothing.
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Search, FlatInterface.SearchById, FlatInterface.SearchByText,
              VdbClient.Search, VdbClient.SearchById, VdbClient.SearchByText]
    role: search
    partition: [1, 0]
    filter: 3
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.HybridSearch, FlatInterface.FullTextSearch, VdbClient.HybridSearch, VdbClient.FullTextSearch]
    role: search
    partition: [1, 0]
    filter: 2.Filter.Or|OrNot(recv) or 2.Filter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Query, VdbClient.Query]
    role: search
    partition: [1, 0]
    key: [2]
    filter: 3
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Count, VdbClient.Count]
    role: search
    partition: [1, 0]
    filter: 2
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Upsert, VdbClient.Upsert]
    role: index
    partition: [1, 0]
    key: ["2[].Id"]
    filter: 2
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Update, VdbClient.Update]
    role: purge
    partition: [1, 0]
    key: [2.QueryIds]
    value: 2.UpdateFields
    filter: 2.QueryFilter.Or|OrNot(recv) or 2.QueryFilter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [FlatInterface.Delete, VdbClient.Delete]
    role: purge
    partition: [1, 0]
    key: [2.DocumentIds]
    filter: 2.Filter.Or|OrNot(recv) or 2.Filter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Search, DocumentInterface.SearchById, DocumentInterface.SearchByText]
    role: search
    partition: [recv.Collection(0), recv.Database(0)]
    filter: 1
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.HybridSearch, DocumentInterface.FullTextSearch]
    role: search
    partition: [recv.Collection(0), recv.Database(0)]
    filter: 0.Filter.Or|OrNot(recv) or 0.Filter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Query]
    role: search
    partition: [recv.Collection(0), recv.Database(0)]
    key: [0]
    filter: 1
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Count]
    role: search
    partition: [recv.Collection(0), recv.Database(0)]
    filter: 0
    format: text
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Upsert]
    role: index
    partition: [recv.Collection(0), recv.Database(0)]
    key: ["0[].Id"]
    filter: 0
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Update]
    role: purge
    partition: [recv.Collection(0), recv.Database(0)]
    key: [0.QueryIds]
    value: 0.UpdateFields
    filter: 0.QueryFilter.Or|OrNot(recv) or 0.QueryFilter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [DocumentInterface.Delete]
    role: purge
    partition: [recv.Collection(0), recv.Database(0)]
    key: [0.DocumentIds]
    filter: 0.Filter.Or|OrNot(recv) or 0.Filter.NewFilter|And(0)
    format: expression
    repeat: and
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [CollectionInterface.DropCollection, CollectionInterface.TruncateCollection]
    role: purge
    format: drop
    partition: [0, recv.Database(0)]
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [VdbClient.DropCollection, VdbClient.TruncateCollection]
    role: purge
    format: drop
    partition: [1, 0]
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [NewFilter, DatabaseInterface.Database, CollectionInterface.Collection]
    role: build
  - package: github.com/tencent/vectordatabase-sdk-go/tcvectordb
    symbols: [Filter.And, Filter.AndNot, Filter.Or, Filter.OrNot]
    role: build
    discarded: kept
