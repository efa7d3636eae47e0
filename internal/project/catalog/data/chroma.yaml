library: chroma-go
module: github.com/amikos-tech/chroma-go
version: v0.4.1
unchecked: no test builds against this version
calls:
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Query, Collection*.Get, Collection*.Count]
    role: search
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    filter: 0.WithWhere|WithWhereQuery|WithWhereGet(0)
    key: [0.WithIDs*(0)]
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Search]
    role: search
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    filter: 0[].NewSearchRequest(0).WithFilter|WithSearchWhere(0)
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Add]
    role: index
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    filter: 0.WithMetadatas(0)
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Upsert]
    role: index
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    filter: 0.WithMetadatas(0)
    key: [0.WithIDs(0)]
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Update]
    role: purge
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    key: [0.WithIDs*(0)]
    value: 0
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Collection*.Delete]
    role: purge
    partition: [recv.*Collection(0), recv.*Collection(1).WithDatabase*(0)]
    filter: 0.WithWhere|WithWhereDelete(0)
    key: [0.WithIDs*(0)]
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [EqString, EqInt, InString, InInt, NewStringAttribute, NewIntAttribute]
    role: build
    key: [0]
    value: 1
    format: equals
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [DocumentMetadata*.SetString, DocumentMetadata*.SetInt, DocumentMetadata*.SetRaw]
    role: build
    key: [0]
    value: 1
    format: equals
    discarded: kept
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [And, NewDocumentMetadata, NewMetadata]
    role: build
    value: 0
    format: all-of
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [Or]
    role: build
    value: 0
    format: any-of
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols: [K, NewDocumentMetadataFromMap, NewMetadataFromMap]
    role: pass
    value: 0
  - package: github.com/amikos-tech/chroma-go/pkg/api/v2
    symbols:
      [Client.GetCollection, Client.CreateCollection, Client.GetOrCreateCollection, NewSearchRequest,
       With*, Eq*, NotEq*, InFloat, InBool, Nin*, Gt*, Lt*, New*Attribute]
    role: build
---
library: chroma-go
module: github.com/amikos-tech/chroma-go
version: v0.1.4
calls:
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Query]
    role: search
    partition: [recv.*Collection(0)]
    filter: 2
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Get]
    role: search
    partition: [recv.*Collection(0)]
    filter: 0
    key: [2]
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.QueryWithOptions, Collection.GetWithOptions]
    role: search
    partition: [recv.*Collection(0)]
    filter: 0.WithWhere|WithWhereMap(0)
    key: [0.WithIds(0)]
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Add]
    role: index
    partition: [recv.*Collection(0)]
    filter: 1
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Upsert]
    role: index
    partition: [recv.*Collection(0)]
    filter: 1
    key: [3]
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Modify]
    role: purge
    partition: [recv.*Collection(0)]
    key: [3]
    value: 1
  - package: github.com/amikos-tech/chroma-go
    symbols: [Collection.Delete]
    role: purge
    partition: [recv.*Collection(0)]
    filter: 1
    key: [0]
  - package: github.com/amikos-tech/chroma-go
    symbols: [Client.GetCollection, Client.CreateCollection]
    role: build
  - package: github.com/amikos-tech/chroma-go/types
    symbols: [WithWhere*, WithIds, WithQuery*, WithNResults, WithInclude, WithLimit, WithOffset]
    role: build
  - package: github.com/amikos-tech/chroma-go/where
    symbols: [Eq, In]
    role: build
    key: [0]
    value: 1
    format: equals
  - package: github.com/amikos-tech/chroma-go/where
    symbols: [And]
    role: build
    value: 0
    format: all-of
  - package: github.com/amikos-tech/chroma-go/where
    symbols: [Or]
    role: build
    value: 0
    format: any-of
  - package: github.com/amikos-tech/chroma-go/where
    symbols: [Ne, Nin, Gt*, Lt*]
    role: build
  - package: github.com/amikos-tech/chroma-go/where
    symbols: [Where]
    role: pass
    value: 0
