library: eino-ext
module: github.com/cloudwego/eino-ext
version: main of 2026-07-24
unchecked: no test builds against this version
calls:
  # Each retriever has a filter option of its own. Milvus and Qdrant ignore WithIndex and WithDSLInfo.
  - package: github.com/cloudwego/eino-ext/components/retriever/milvus
    symbols: [Retriever.Retrieve]
    role: search
    format: expression
    partition: [recv.NewRetriever(0).Collection, "recv.NewRetriever(0).Partition[]"]
    filter: 1.WithFilter(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/milvus2
    symbols: [Retriever.Retrieve]
    role: search
    format: expression
    partition: [recv.NewRetriever(0).Collection, "recv.NewRetriever(0).Partitions[]"]
    filter: 1.WithFilter(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/qdrant
    symbols: [Retriever.Retrieve]
    role: search
    format: qdrant
    partition: [recv.NewRetriever(0).Collection]
    filter: 1.WithFilter(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/redis
    symbols: [Retriever.Retrieve]
    role: search
    format: redisearch
    partition: [1.WithIndex(0) or recv.NewRetriever(0).Index]
    filter: 1.WithFilterQuery(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/es*
    symbols: [Retriever.Retrieve]
    role: search
    format: elasticsearch-filters
    partition: [1.WithIndex(0) or recv.NewRetriever(0).Index]
    filter: 1.WithFilters(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/opensearch*
    symbols: [Retriever.Retrieve]
    role: search
    format: elasticsearch-filters
    partition: [1.WithIndex(0) or recv.NewRetriever(0).Index]
    filter: 1.WithFilters(0)
  - package: github.com/cloudwego/eino-ext/components/retriever/volc_vikingdb
    symbols: [Retriever.Retrieve]
    role: search
    format: text
    partition: [recv.NewRetriever(0).Collection, 1.WithSubIndex(0) or recv.NewRetriever(0).Partition]
    filter: 1.WithDSLInfo(0) or recv.NewRetriever(0).FilterDSL
  - package: github.com/cloudwego/eino-ext/components/retriever/*
    symbols: [NewRetriever, With*]
    role: build
  - package: github.com/cloudwego/eino-ext/components/indexer/*
    symbols: [Indexer.Store]
    role: index
    partition:
      - recv.NewIndexer(0).Collection or recv.NewIndexer(0).Index or recv.NewIndexer(0).KeyPrefix
      - 1.WithPartition(0) or recv.NewIndexer(0).PartitionName
    filter: 0[].MetaData
  - package: github.com/cloudwego/eino-ext/components/indexer/*
    symbols: [NewIndexer, With*]
    role: build
