library: Meilisearch
module: github.com/meilisearch/meilisearch-go
version: v0.37.0
also:
  - github.com/meilisearch/meilisearch-go@v0.31.0
calls:
  # The interfaces that declare these methods differ between versions.
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.Search", "*.SearchWithContext", "*.SearchRaw*"]
    role: search
    partition: [recv.Index|GetIndex*(0)]
    filter: 1.Filter
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.FacetSearch", "*.FacetSearchWithContext", "*.SearchSimilarDocuments*"]
    role: search
    partition: [recv.Index|GetIndex*(0)]
    filter: 0.Filter
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.GetDocuments", "*.GetDocumentsWithContext"]
    role: search
    partition: [recv.Index|GetIndex*(0)]
    filter: 0.Filter
    key: [0.Ids]
    into: 1
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.MultiSearch*"]
    role: search
    partition: ["0.Queries[].IndexUID"]
    filter: 0.Queries[].Filter
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.GetDocument", "*.GetDocumentWithContext"]
    role: fetch
    partition: [recv.Index|GetIndex*(0)]
    key: [0]
    into: 2
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.UpdateDocumentsByFunction*"]
    role: purge
    partition: [recv.Index|GetIndex*(0)]
    filter: 0.Filter
    value: 0.Function
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.AddDocuments*"]
    role: index
    partition: [recv.Index|GetIndex*(0)]
    filter: 0
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.UpdateDocuments*"]
    role: purge
    partition: [recv.Index|GetIndex*(0)]
    key: [0]
    value: 0
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.DeleteDocumentsByFilter*", "*.DeleteAllDocuments*"]
    role: purge
    partition: [recv.Index|GetIndex*(0)]
    filter: 0
    format: meilisearch
  - package: github.com/meilisearch/meilisearch-go
    symbols: ["*.DeleteDocument*"]
    role: purge
    partition: [recv.Index|GetIndex*(0)]
    key: [0]
  - package: github.com/meilisearch/meilisearch-go
    symbols: [Service*.Index, Service*.GetIndex, Service*.GetIndexWithContext]
    role: build
