library: chromem-go
module: github.com/philippgille/chromem-go
version: v0.7.0
calls:
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.Query, Collection.QueryEmbedding]
    role: search
    partition: [recv.*Collection(0)]
    filter: 2
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.QueryWithOptions]
    role: search
    partition: [recv.*Collection(0)]
    filter: 0.Where
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.GetByID]
    role: fetch
    partition: [recv.*Collection(0)]
    key: [0]
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.Add, Collection.AddConcurrently]
    role: index
    partition: [recv.*Collection(0)]
    filter: 2
    key: [0]
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.AddDocument]
    role: index
    partition: [recv.*Collection(0)]
    filter: 0.Metadata
    key: [0.ID]
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.AddDocuments]
    role: index
    partition: [recv.*Collection(0)]
    filter: 0[].Metadata
    key: ["0[].ID"]
  - package: github.com/philippgille/chromem-go
    symbols: [Collection.Delete]
    role: purge
    partition: [recv.*Collection(0)]
    filter: 0
    key: [2]
    format: chromem-delete
  - package: github.com/philippgille/chromem-go
    symbols: [DB.GetCollection, DB.GetOrCreateCollection, DB.CreateCollection]
    role: build
  - package: github.com/philippgille/chromem-go
    symbols: [NewDocument]
    role: build
    value: 1
    format: all-of
