library: OpenSearch
module: github.com/opensearch-project/opensearch-go/v4
version: v4.8.1
calls:
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.Search]
    role: search
    partition: ["0.Indices[]"]
    filter: 0.Params.Query or 0.Body
    format: elasticsearch
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.MSearch]
    role: search
    partition: ["0.Indices[]"]
    filter: 0.Body
    format: elasticsearch-lines
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.MGet]
    role: fetch
    partition: [0.Index]
    key: [0.Body]
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [documentClient.Get, documentClient.Source]
    role: fetch
    partition: [0.Index]
    key: [0.DocumentID]
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.Index, documentClient.Create]
    role: index
    partition: [0.Index]
    filter: 0.Body
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.Bulk]
    role: index
    partition: [0.Index]
    filter: 0.Body
    format: elasticsearch-lines
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.Update]
    role: purge
    partition: [0.Index]
    key: [0.DocumentID]
    value: 0.Body
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [Client.UpdateByQuery]
    role: purge
    partition: ["0.Indices[]"]
    filter: 0.Params.Query or 0.Body
    value: 0.Body
    format: elasticsearch
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [documentClient.Delete]
    role: purge
    partition: [0.Index]
    key: [0.DocumentID]
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchapi
    symbols: [documentClient.DeleteByQuery]
    role: purge
    partition: ["0.Indices[]"]
    filter: 0.Params.Query or 0.Body
    format: elasticsearch
  - package: github.com/opensearch-project/opensearch-go/v4/opensearchutil
    symbols: [NewJSONReader]
    role: pass
    value: 0
