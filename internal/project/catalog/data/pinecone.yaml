library: Pinecone
module: github.com/pinecone-io/go-pinecone/v6
version: v6.1.0
unchecked: no test builds against this version
calls:
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.QueryByVectorValues, IndexConnection.QueryByVectorId]
    role: search
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0.MetadataFilter
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.SearchRecords]
    role: search
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0.Query.Filter
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.FetchVectorsByMetadata]
    role: search
    partition: [0.Namespace or recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0.Filter
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.ListVectors]
    role: search
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0.Prefix
    format: scalar
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.FetchVectors]
    role: fetch
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    key: [0]
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.UpsertVectors]
    role: index
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0[].Metadata
    key: ["0[].Id"]
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.UpsertRecords]
    role: index
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0[]
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.UpdateVector]
    role: purge
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    key: [0.Id]
    value: 0.Metadata
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.UpdateVectorsByMetadata]
    role: purge
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0.Filter
    value: 0.Metadata
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.DeleteVectorsById]
    role: purge
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    key: [0]
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.DeleteVectorsByFilter, IndexConnection.DeleteAllVectorsInNamespace]
    role: purge
    partition: [recv.WithNamespace(0) or recv.Index(0).Namespace]
    filter: 0
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [IndexConnection.DeleteNamespace]
    role: purge
    partition: [0]
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [Client.Index, IndexConnection.WithNamespace]
    role: build
  - package: github.com/pinecone-io/go-pinecone/v6/pinecone
    symbols: [NewMetadata, NewMetadataFilter]
    role: pass
    value: 0
---
library: Pinecone
module: github.com/pinecone-io/go-pinecone
version: v0.4.1
calls:
  # Version 1 has this path too, with the later handles and field names.
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.QueryByVectorValues, IndexConnection.QueryByVectorId]
    role: search
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    filter: 0.Filter or 0.MetadataFilter
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [Client.Index, Client.IndexWithNamespace]
    role: build
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.ListVectors]
    role: search
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    filter: 0.Prefix
    format: scalar
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.FetchVectors]
    role: fetch
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    key: [0]
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.UpsertVectors]
    role: index
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    filter: 0[].Metadata
    key: ["0[].Id"]
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.UpdateVector]
    role: purge
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    key: [0.Id]
    value: 0.Metadata
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.DeleteVectorsById]
    role: purge
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    key: [0]
  - package: github.com/pinecone-io/go-pinecone/pinecone
    symbols: [IndexConnection.DeleteVectorsByFilter, IndexConnection.DeleteAllVectorsInNamespace]
    role: purge
    partition: [recv.IndexWithNamespace(1) or recv.Index(0).Namespace]
    filter: 0
