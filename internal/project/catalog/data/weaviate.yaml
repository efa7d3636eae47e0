library: Weaviate
module: github.com/weaviate/weaviate-go-client/v5
version: v5.5.0
calls:
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols: [GetBuilder.Do, AggregateBuilder.Do, Search.Do]
    role: search
    partition: [recv.WithClassName|WithCollection|NewQueryClassBuilder(0), recv.WithTenant(0)]
    filter: recv.WithWhere(0)
    format: weaviate
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols: [MultiClassBuilder.Do]
    role: search
    filter: recv.AddQueryClass(0)
    repeat: and
    format: weaviate-classes
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols: [Explore.Do]
    role: search
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols: [Raw.Do]
    role: search
    filter: recv.WithQuery(0)
    format: text
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols: [API.Get, API.MultiClassGet, API.Aggregate, API.Explore, API.Raw, NewQueryClassBuilder]
    role: build
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/graphql
    symbols:
      [GetBuilder.With*, AggregateBuilder.With*, Search.With*, Explore.With*, Raw.With*,
       MultiClassBuilder.AddQueryClass]
    role: build
    discarded: kept
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate
    symbols: [experimental.Search]
    role: build
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [ObjectsGetter.Do]
    role: search
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    key: [recv.WithID(0)]
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [Checker.Do]
    role: fetch
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    key: [recv.WithID(0)]
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [Creator.Do]
    role: index
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    filter: recv.WithProperties(0)
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [Updater.Do]
    role: purge
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    key: [recv.WithID(0)]
    value: recv.WithProperties(0)
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [Deleter.Do]
    role: purge
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    key: [recv.WithID(0)]
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [API.ObjectsGetter, API.Checker, API.Creator, API.Updater, API.Deleter]
    role: build
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/data
    symbols: [ObjectsGetter.With*, Checker.With*, Creator.With*, Updater.With*, Deleter.With*]
    role: build
    discarded: kept
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/batch
    symbols: [ObjectsBatcher.Do]
    role: index
    filter: recv
    format: weaviate-batch
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/batch
    symbols: [ObjectsBatchDeleter.Do]
    role: purge
    partition: [recv.WithClassName(0), recv.WithTenant(0)]
    filter: recv.WithWhere(0)
    format: weaviate
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/batch
    symbols: [API.ObjectsBatcher, API.ObjectsBatchDeleter]
    role: build
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/batch
    symbols: [ObjectsBatcher.With*, ObjectsBatchDeleter.With*]
    role: build
    discarded: kept
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/filters
    symbols: [Where]
    role: build
  - package: github.com/weaviate/weaviate-go-client/v5/weaviate/filters
    symbols: [WhereBuilder.With*]
    role: build
    discarded: kept
