library: Elasticsearch
module: github.com/elastic/go-elasticsearch/v9
version: v9.5.3
also:
  - github.com/elastic/go-elasticsearch/v8@v8.19.6
calls:
  # The client's endpoints are values of these function types. The q parameter overrides the body's
  # query.
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Search, Count]
    role: search
    partition: ["0.WithIndex(0)[]"]
    filter: 0.WithQuery(0) or 0.WithBody(0)
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [SearchRequest.Do, CountRequest.Do]
    role: search
    partition: ["recv.Index[]"]
    filter: recv.Query or recv.Body
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Msearch]
    role: search
    partition: ["1.WithIndex(0)[]"]
    filter: 0
    format: elasticsearch-lines
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [MsearchRequest.Do]
    role: search
    partition: ["recv.Index[]"]
    filter: recv.Body
    format: elasticsearch-lines
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Get]
    role: fetch
    partition: [0]
    key: [1]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [GetRequest.Do]
    role: fetch
    partition: [recv.Index]
    key: [recv.DocumentID]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Mget]
    role: fetch
    partition: [1.WithIndex(0)]
    key: [0]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [MgetRequest.Do]
    role: fetch
    partition: [recv.Index]
    key: [recv.Body]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Index]
    role: index
    partition: [0]
    filter: 1
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Create]
    role: index
    partition: [0]
    filter: 2
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [IndexRequest.Do, CreateRequest.Do]
    role: index
    partition: [recv.Index]
    filter: recv.Body
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Bulk]
    role: index
    partition: [1.WithIndex(0)]
    filter: 0
    format: elasticsearch-lines
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [BulkRequest.Do]
    role: index
    partition: [recv.Index]
    filter: recv.Body
    format: elasticsearch-lines
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Update]
    role: purge
    partition: [0]
    key: [1]
    value: 2
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [UpdateRequest.Do]
    role: purge
    partition: [recv.Index]
    key: [recv.DocumentID]
    value: recv.Body
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Delete]
    role: purge
    partition: [0]
    key: [1]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [DeleteRequest.Do]
    role: purge
    partition: [recv.Index]
    key: [recv.DocumentID]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [DeleteByQuery]
    role: purge
    partition: ["0[]"]
    filter: 2.WithQuery(0) or 1
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [UpdateByQuery]
    role: purge
    partition: ["0[]"]
    filter: 1.WithQuery(0) or 1.WithBody(0)
    value: 1
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [UpdateByQueryRequest.Do]
    role: purge
    partition: ["recv.Index[]"]
    filter: recv.Query or recv.Body
    value: recv.Body
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [DeleteByQueryRequest.Do]
    role: purge
    partition: ["recv.Index[]"]
    filter: recv.Query or recv.Body
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols:
      [Search.With*, Count.With*, Msearch.With*, Mget.With*, Bulk.With*, DeleteByQuery.With*,
       UpdateByQuery.With*]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [SearchTemplate]
    role: search
    format: elasticsearch
    partition: ["1.WithIndex(0)[]"]
    filter: 0
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [SearchTemplateRequest.Do]
    role: search
    format: elasticsearch
    partition: ["recv.Index[]"]
    filter: recv.Body
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [AsyncSearchSubmit]
    role: search
    format: elasticsearch
    partition: ["0.WithIndex(0)[]"]
    filter: 0.WithQuery(0) or 0.WithBody(0)
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [GetSource, Exists, ExistsSource, Explain]
    role: fetch
    partition: [0]
    key: [1]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [GetSourceRequest.Do, ExistsRequest.Do]
    role: fetch
    partition: [recv.Index]
    key: [recv.DocumentID]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [EsqlQuery, SQLQuery, MsearchTemplate]
    role: search
    format: text
    filter: 0
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [IndicesDelete]
    role: purge
    format: drop
    partition: ["0[]"]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [IndicesDeleteRequest.Do]
    role: purge
    format: drop
    partition: ["recv.Index[]"]
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [Reindex, Termvectors, Mtermvectors, TermsEnum, EqlSearch]
    role: search
    format: undescribed
  - package: github.com/elastic/go-elasticsearch/v9/esapi
    symbols: [SearchTemplate.With*, AsyncSearchSubmit.With*]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/asyncsearch/submit
    symbols: [Submit.Do, Submit.Perform]
    role: search
    format: elasticsearch
    partition: [recv.Index(0)]
    filter: recv
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/asyncsearch/submit
    symbols: [Submit.*]
    role: build
    discarded: kept
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/msearch
    symbols: [Msearch.Do, Msearch.Perform]
    role: search
    format: elasticsearch-lines
    partition: [recv.Index(0)]
    filter: recv.Raw(0) or recv.Request(0)
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/msearch
    symbols: [Msearch.*]
    role: build
    discarded: kept
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/*/query
    symbols: [Query.Do, Query.Perform]
    role: search
    format: text
    filter: recv.Query(0)
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/*/query
    symbols: [Query.*]
    role: build
    discarded: kept
  - package: github.com/elastic/go-elasticsearch/v9/typedapi
    symbols: [MethodAsyncSearch.Submit, MethodAPI.Msearch, MethodCore.Msearch, MethodEsql.Query, MethodSql.Query]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/esutil
    symbols: [BulkIndexer.Add]
    role: index
    partition: [0.Index or recv.NewBulkIndexer(0).Index]
    filter: 0.Body
  - package: github.com/elastic/go-elasticsearch/v9/esutil
    symbols: [NewBulkIndexer]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/esutil
    symbols: [NewJSONReader]
    role: pass
    value: 0
  - package: github.com/elastic/go-elasticsearch/v9/typedapi
    symbols:
      [MethodAPI.Search, MethodAPI.Count, MethodAPI.Get, MethodAPI.Index, MethodAPI.Create,
       MethodAPI.Update, MethodAPI.Delete, MethodAPI.DeleteByQuery, MethodAPI.UpdateByQuery,
       MethodCore.Search, MethodCore.Count, MethodCore.Get, MethodCore.Index, MethodCore.Create,
       MethodCore.Update, MethodCore.Delete, MethodCore.DeleteByQuery, MethodCore.UpdateByQuery]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [Search.Do, Search.Perform, Count.Do, Count.Perform]
    role: search
    partition: [recv.Index(0)]
    filter: recv
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [Get.Do, Get.Perform]
    role: fetch
    partition: [recv.Get|NewGet(0)]
    key: [recv.Get|NewGet(1)]
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [Index.Do, Index.Perform, Create.Do, Create.Perform]
    role: index
    partition: [recv.Index|Create|New*(0)]
    filter: recv.Raw(0) or recv.Request|Document(0)
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [Update.Do, Update.Perform]
    role: purge
    partition: [recv.Update|NewUpdate(0)]
    key: [recv.Update|NewUpdate(1)]
    value: recv
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [Delete.Do, Delete.Perform]
    role: purge
    partition: [recv.Delete|NewDelete(0)]
    key: [recv.Delete|NewDelete(1)]
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [UpdateByQuery.Do, UpdateByQuery.Perform]
    role: purge
    partition: [recv.*ByQuery(0)]
    filter: recv
    value: recv
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols: [DeleteByQuery.Do, DeleteByQuery.Perform]
    role: purge
    partition: [recv.*ByQuery(0)]
    filter: recv
    format: elasticsearch
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols:
      [NewSearch, NewCount, NewGet, NewIndex, NewCreate, NewUpdate, NewDelete, NewDeleteByQuery,
       NewUpdateByQuery, NewRequest]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/core/*
    symbols:
      [Search.*, Count.*, Get.*, Index.*, Create.*, Update.*, Delete.*, DeleteByQuery.*,
       UpdateByQuery.*]
    role: build
    discarded: kept
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/types
    symbols: [NewQuery, NewBoolQuery, NewTermsQuery, NewKnnSearch]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/esdsl
    symbols:
      [_fieldValue.String, _fieldValue.Int64, _termsQueryField.FieldValues, _minimumShouldMatch.Int,
       _minimumShouldMatch.String]
    role: pass
    value: 0
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/esdsl
    symbols: [New*Query, NewKnnSearch]
    role: build
  - package: github.com/elastic/go-elasticsearch/v9/typedapi/esdsl
    symbols: [_*uery.*, _knnSearch.*]
    role: build
    discarded: kept
