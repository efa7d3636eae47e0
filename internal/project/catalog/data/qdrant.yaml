library: Qdrant
module: github.com/qdrant/go-client
version: v1.17.1
calls:
  # Client and the gRPC PointsClient take the same requests. A fallback shard may be the one that is
  # used.
  - package: github.com/qdrant/go-client/qdrant
    symbols:
      ["*Client.Query", "*Client.QueryGroups", "*Client.Scroll", "*Client.ScrollAndOffset",
       "*Client.Count", "*Client.Facet", "*Client.SearchMatrix*", "*Client.Search",
       "*Client.SearchGroups", "*Client.Recommend", "*Client.RecommendGroups", "*Client.Discover"]
    role: search
    partition: [0.CollectionName, "0.ShardKeySelector.Fallback or 0.ShardKeySelector.ShardKeys[]"]
    filter: 0
    format: qdrant-query
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.QueryBatch"]
    role: search
    partition: [0.CollectionName, "0.QueryPoints[].ShardKeySelector.ShardKeys[]"]
    filter: 0.QueryPoints[]
    format: qdrant-query
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.SearchBatch"]
    role: search
    partition: [0.CollectionName, "0.SearchPoints[].ShardKeySelector.ShardKeys[]"]
    filter: 0.SearchPoints[]
    format: qdrant-query
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.RecommendBatch"]
    role: search
    partition: [0.CollectionName, "0.RecommendPoints[].ShardKeySelector.ShardKeys[]"]
    filter: 0.RecommendPoints[]
    format: qdrant-query
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.DiscoverBatch"]
    role: search
    partition: [0.CollectionName, "0.DiscoverPoints[].ShardKeySelector.ShardKeys[]"]
    filter: 0.DiscoverPoints[]
    format: qdrant-query
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.Get"]
    role: fetch
    partition: [0.CollectionName, "0.ShardKeySelector.ShardKeys[]"]
    key: [0.Ids]
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.Upsert"]
    role: index
    partition: [0.CollectionName, "0.ShardKeySelector.Fallback or 0.ShardKeySelector.ShardKeys[]"]
    filter: 0.Points[].Payload
    key: ["0.Points[].Id"]
    format: qdrant-upsert
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.Delete"]
    role: purge
    partition: [0.CollectionName, "0.ShardKeySelector.ShardKeys[]"]
    filter: 0.Points
    format: qdrant
  - package: github.com/qdrant/go-client/qdrant
    symbols: [Client.DeleteCollection]
    role: purge
    format: drop
    partition: [0]
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.ClearPayload"]
    role: purge
    partition: [0.CollectionName, "0.ShardKeySelector.ShardKeys[]"]
    filter: 0.Points
    value: 0
    format: qdrant
  - package: github.com/qdrant/go-client/qdrant
    symbols:
      ["*Client.SetPayload", "*Client.OverwritePayload", "*Client.DeletePayload",
       "*Client.DeleteVectors"]
    role: purge
    partition: [0.CollectionName, "0.ShardKeySelector.ShardKeys[]"]
    filter: 0.PointsSelector
    value: 0
    format: qdrant
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.UpdateVectors"]
    role: purge
    partition: [0.CollectionName, "0.ShardKeySelector.ShardKeys[]"]
    filter: 0.UpdateFilter
    key: ["0.Points[].Id"]
    value: 0
    format: qdrant
  - package: github.com/qdrant/go-client/qdrant
    symbols: ["*Client.UpdateBatch"]
    role: purge
    partition: [0.CollectionName]
    filter: 0.Operations
    value: 0
    format: qdrant-batch
  - package: github.com/qdrant/go-client/qdrant
    symbols: [NewMatch, NewMatchKeyword, NewMatchKeywords, NewMatchInt, NewMatchInts]
    role: build
    key: [0]
    value: 1
    format: equals
  - package: github.com/qdrant/go-client/qdrant
    symbols: [NewHasID, NewPointsSelector, NewPointsSelectorIDs]
    role: build
    value: 0
    format: equals
  # These conditions confine a search to no one tenant: other ids satisfy a match on text too.
  - package: github.com/qdrant/go-client/qdrant
    symbols:
      [NewMatchText*, NewMatchPhrase, NewMatchBool, NewMatchExcept*, NewIsNull, NewIsEmpty,
       NewHasVector, New*Range, NewValuesCount, NewGeo*, NewPointsUpdate*]
    role: build
  - package: github.com/qdrant/go-client/qdrant
    symbols:
      [PtrOf, NewFilterAsCondition, NewPointsSelectorFilter, NewID, NewIDUUID, NewIDNum, NewShardKey,
       NewShardKeyKeyword, NewShardKeyNum, NewStruct, NewListValue, NewValue, NewValueMap,
       NewValueString, NewValueInt, NewValueStruct, NewValueList, NewValueFromFields, NewValueFromList,
       TryValueMap]
    role: pass
    value: 0
  - package: github.com/qdrant/go-client/qdrant
    symbols: [NewNestedFilter, NewNestedCondition]
    role: pass
    value: 1
