library: bleve
module: github.com/blevesearch/bleve/v2
version: v2.6.3
calls:
  - package: github.com/blevesearch/bleve/v2
    symbols: [Index.Search, Index.SearchInContext]
    role: search
    partition: [recv]
    filter: 0
    format: bleve
  - package: github.com/blevesearch/bleve/v2
    symbols: [Index.Document]
    role: fetch
    partition: [recv]
    key: [0]
  - package: github.com/blevesearch/bleve/v2
    symbols: [Index.Index, Batch.Index]
    role: index
    partition: [recv]
    filter: 1
    key: [0]
  - package: github.com/blevesearch/bleve/v2
    symbols: [Index.Delete, Batch.Delete]
    role: purge
    partition: [recv]
    key: [0]
  - package: github.com/blevesearch/bleve/v2
    symbols: [NewSearchRequest*, New*Query]
    role: build
  - package: github.com/blevesearch/bleve/v2
    symbols: [SearchRequest.AddKNN*]
    role: build
    discarded: kept
  - package: github.com/blevesearch/bleve/v2/search/query
    symbols: [New*Query]
    role: build
  - package: github.com/blevesearch/bleve/v2/search/query
    symbols: ["*Query.Set*", "*Query.Add*"]
    role: build
    discarded: kept
