library: Milvus
module: github.com/milvus-io/milvus/client/v2
version: v2.6.2
calls:
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols:
      [Client.Search, Client.HybridSearch, Client.Query, Client.Get, Client.SearchIterator,
       Client.QueryIterator]
    role: search
    partition: [0.New*Option(0), "0.WithPartitions|WithPartitons(0)[]"]
    filter: 0
    format: milvus
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [Client.Insert, Client.Upsert]
    role: index
    partition: [0.New*Option(0), 0.WithPartition(0)]
    filter: 0
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [Client.Delete]
    role: purge
    partition: [0.New*Option(0), 0.WithPartition(0)]
    filter: 0
    format: milvus
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [Client.DropCollection]
    role: purge
    format: drop
    partition: [0.New*Option(0)]
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [NewDropCollectionOption]
    role: build
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [NewColumnBasedInsertOption]
    role: build
    value: 1
    format: all-of
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [NewRowBasedInsertOption]
    role: build
    value: 1
    format: any-of
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols: [columnBasedDataOption.WithColumns]
    role: build
    value: 0
    format: all-of
    discarded: kept
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols:
      [columnBasedDataOption.WithVarcharColumn, columnBasedDataOption.WithInt64Column,
       columnBasedDataOption.WithInt32Column]
    role: build
    key: [0]
    value: 1
    format: equals
    discarded: kept
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols:
      [NewSearchOption, NewHybridSearchOption, NewQueryOption, NewDeleteOption, NewSearchIteratorOption,
       NewQueryIteratorOption, NewAnnRequest]
    role: build
  - package: github.com/milvus-io/milvus/client/v2/milvusclient
    symbols:
      [search*Option.With*, hybridSearchOption.With*, query*Option.With*, deleteOption.With*,
       "*BasedDataOption.With*", AnnRequest.With*]
    role: build
    discarded: kept
  - package: github.com/milvus-io/milvus/client/v2/column
    symbols: [NewColumnVarChar, NewColumnString, NewColumnInt64, NewColumnInt32]
    role: build
    key: [0]
    value: 1
    format: equals
  - package: github.com/milvus-io/milvus/client/v2/column
    symbols: [NewColumnJSONBytes]
    role: build
    value: 1
    format: any-of
  - package: github.com/milvus-io/milvus/client/v2/column
    symbols: [NewColumn*]
    role: build
---
library: Milvus (milvus-sdk-go)
module: github.com/milvus-io/milvus-sdk-go/v2
version: v2.4.2
calls:
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.Search", "*Client.Query"]
    role: search
    partition: [0, "1[]"]
    filter: 2
    format: expression
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.HybridSearch"]
    role: search
    partition: [0, "1[]"]
    filter: 5[]
    format: milvus
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.QueryIterator"]
    role: search
    partition: [0.New*Option(0), "0.WithPartitions(0)[]"]
    filter: 0
    format: milvus
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.QueryByPks"]
    role: fetch
    partition: [0, "1[]"]
    key: [2]
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.Get"]
    role: fetch
    partition: [0, "2.GetWithPartitions(0)[]"]
    key: [1]
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.Insert", "*Client.Upsert"]
    role: index
    partition: [0, 1]
    filter: 2
    format: all-of
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.InsertRows", "*Client.InsertByRows"]
    role: index
    partition: [0, 1]
    filter: 2
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.Delete"]
    role: purge
    partition: [0, 1]
    filter: 2
    format: expression
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.DeleteByPks"]
    role: purge
    partition: [0, 1]
    key: [2]
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: [NewANNSearchRequest, NewQueryIteratorOption, GetWith*]
    role: build
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: [QueryIteratorOption.With*]
    role: build
    discarded: kept
  - package: github.com/milvus-io/milvus-sdk-go/v2/entity
    symbols: [NewColumnVarChar, NewColumnString, NewColumnInt64, NewColumnInt32]
    role: build
    key: [0]
    value: 1
    format: equals
  - package: github.com/milvus-io/milvus-sdk-go/v2/entity
    symbols: [NewColumnJSONBytes]
    role: build
    value: 1
    format: any-of
  - package: github.com/milvus-io/milvus-sdk-go/v2/entity
    symbols: [NewColumn*]
    role: build
  - package: github.com/milvus-io/milvus-sdk-go/v2/client
    symbols: ["*Client.DropCollection"]
    role: purge
    format: drop
    partition: [0]
