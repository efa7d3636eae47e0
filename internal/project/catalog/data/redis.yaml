library: go-redis
module: github.com/redis/go-redis/v9
version: v9.24.0
also:
  - github.com/go-redis/redis/v8@v8.11.5
calls:
  # Commands are declared by cmdable, which clients and pipelines embed, and by the Cmdable
  # interfaces.
  - package: github.com/redis/go-redis/v9
    symbols:
      ["*mdable.Get", "*mdable.GetEx", "*mdable.GetDel", "*mdable.GetRange", "*mdable.GetToBuffer",
       "*mdable.HGetAll", "*mdable.HKeys", "*mdable.HVals", "*mdable.HScan", "*mdable.HRandField*",
       "*mdable.JSONGet*", "*mdable.LIndex", "*mdable.LRange", "*mdable.LPop*", "*mdable.RPop",
       "*mdable.RPopCount", "*mdable.SMembers*", "*mdable.SPop*", "*mdable.SRandMember*",
       "*mdable.SScan", "*mdable.ZRange", "*mdable.ZRangeWithScores", "*mdable.ZRangeBy*",
       "*mdable.ZRevRange*", "*mdable.ZPop*", "*mdable.ZScan"]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HGet", "*mdable.HExists", "*mdable.SIsMember", "*mdable.ZScore"]
    role: cache-read
    key: [0, 1]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HMGet", "*mdable.HGetDel", "*mdable.HGetEX"]
    role: cache-read
    key: [0, "1[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.MGet", "*mdable.Exists", "*mdable.SInter", "*mdable.SUnion"]
    role: cache-read
    key: ["0[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.JSONMGet", "*mdable.BLPop", "*mdable.BRPop"]
    role: cache-read
    key: ["1[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.ZRangeArgs*"]
    role: cache-read
    key: [0.Key]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols:
      ["*mdable.Set", "*mdable.SetEx", "*mdable.SetEX", "*mdable.SetNX", "*mdable.SetXX",
       "*mdable.SetArgs", "*mdable.SetIF*", "*mdable.SetFromBuffer", "*mdable.GetSet", "*mdable.Append",
       "*mdable.SAdd", "*mdable.ZAdd", "*mdable.ZAddNX",
       "*mdable.ZAddXX", "*mdable.ZAddGT", "*mdable.ZAddLT", "*mdable.ZAddArgs"]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.LPush*", "*mdable.RPush*"]
    role: cache-write
    key: [0]
    value: 1
    remote: true
    appends: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.JSONSet*", "*mdable.JSONMerge", "*mdable.JSONArrAppend", "*mdable.LSet"]
    role: cache-write
    key: [0]
    value: 2
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HSetNX"]
    role: cache-write
    key: [0, 1]
    value: 2
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HSet", "*mdable.HMSet", "*mdable.HSetEX"]
    role: cache-write
    key: [0]
    value: 1
    format: pairs
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.MSet", "*mdable.MSetNX"]
    role: cache-write
    value: 0
    format: pairs
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Eval", "*mdable.EvalSha", "*mdable.FCall", Script.Run, Script.Eval, Script.EvalSha]
    role: cache-write
    key: ["1[]"]
    value: 2
    format: redis-script
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols:
      ["*mdable.EvalRO", "*mdable.EvalShaRO", "*mdable.FCallRO", Script.RunRO, Script.EvalRO,
       Script.EvalShaRO]
    role: cache-read
    key: ["1[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Del", "*mdable.Unlink"]
    role: cache-delete
    key: ["0[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HDel", "*mdable.SRem", "*mdable.ZRem"]
    role: cache-delete
    key: [0, "1[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.JSONDel"]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.XRange*", "*mdable.XRevRange*", "*mdable.XLen", "*mdable.LPos*", "*mdable.LLen", "*mdable.HLen", "*mdable.SCard",
              "*mdable.ZCard", "*mdable.ZCount", "*mdable.StrLen", "*mdable.BitCount", "*mdable.PFCount",
              "*mdable.Dump", "*mdable.GeoSearch*", "*mdable.GeoRadius*", "*mdable.GeoPos", "*mdable.TTL",
              "*mdable.PTTL", "*mdable.Type", "*mdable.ExpireTime", "*mdable.XPending"]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.ZRank*", "*mdable.ZRevRank*", "*mdable.ZMScore", "*mdable.SMIsMember", "*mdable.GetBit"]
    role: cache-read
    key: [0, 1]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.XRead", "*mdable.XReadGroup"]
    role: cache-read
    key: ["0.Streams[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.XPendingExt", "*mdable.XClaim*", "*mdable.XAutoClaim*"]
    role: cache-read
    key: [0.Stream]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.XAdd"]
    role: cache-write
    key: [0.Stream]
    value: 0.Values
    message: true
    remote: true
  # A channel is a key: whoever subscribes to it gets what is published.
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Publish", "*mdable.SPublish"]
    role: cache-write
    message: true
    key: [0]
    value: 1
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*Client.Subscribe", "*Client.SSubscribe", Ring.Subscribe, Ring.SSubscribe, PubSub.Subscribe]
    role: cache-read
    key: ["0[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: [PubSub.Receive*, PubSub.Channel*]
    role: pass
    value: recv
  - package: github.com/redis/go-redis/v9
    symbols: ["*Client.PSubscribe", PubSub.PSubscribe]
    role: cache-scan
    key: ["0[]"]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Incr*", "*mdable.Decr*", "*mdable.PFAdd", "*mdable.SetBit", "*mdable.SetRange", "*mdable.GeoAdd",
              "*mdable.LInsert*"]
    role: cache-write
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.HIncrBy*"]
    role: cache-write
    key: [0, 1]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.ZIncrBy"]
    role: cache-write
    key: [0, 2]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Rename*", "*mdable.Copy", "*mdable.RPopLPush", "*mdable.BRPopLPush", "*mdable.LMove",
              "*mdable.BLMove", "*mdable.SMove"]
    role: cache-write
    key: [1]
    value: 0
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Expire*", "*mdable.PExpire*", "*mdable.Persist", "*mdable.LTrim", "*mdable.LRem",
              "*mdable.ZRemRange*", "*mdable.XDel", "*mdable.XTrim*", "*mdable.XAck"]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.FlushDB*", "*mdable.FlushAll*", "*mdable.RandomKey"]
    role: cache-scan
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Keys"]
    role: cache-scan
    key: [0]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.Scan", "*mdable.ScanType"]
    role: cache-scan
    key: [1]
    remote: true
  - package: github.com/redis/go-redis/v9
    symbols:
      [StringCmd.Scan, SliceCmd.Scan, MapStringStringCmd.Scan, StringStringMapCmd.Scan,
       StringSliceCmd.ScanSlice]
    role: decode
    into: 0
  - package: github.com/redis/go-redis/v9
    symbols:
      ["*mdable.FTSearch", "*mdable.FTSearchWithArgs", "*mdable.FTAggregate",
       "*mdable.FTAggregateWithArgs"]
    role: search
    partition: [0]
    filter: 1
    value: 2.Params
    format: redisearch
  - package: github.com/redis/go-redis/v9
    symbols: [SearchBuilder.Run, AggregateBuilder.Run]
    role: search
    partition: [recv.New*Builder(0)]
    filter: recv.New*Builder(1)
    value: recv.ParamsMap(0)
    format: redisearch
  # The vector half of a hybrid search has a filter of its own, which the short form cannot set.
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.FTHybrid"]
    role: search
    partition: [0]
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.FTHybridWithArgs"]
    role: search
    partition: [0]
    filter: 1
    value: 1.Params
    format: redis-hybrid
  - package: github.com/redis/go-redis/v9
    symbols: ["*Client.Do", "*mdable.Do", Pipeline*.Do]
    role: search
    filter: 0
    format: redis-command
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.VSim*"]
    role: search
    partition: [0]
    filter: 2.Filter
    format: expression
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.VAdd*"]
    role: index
    partition: [0]
    filter: 3.SetAttr
  - package: github.com/redis/go-redis/v9
    symbols: ["*mdable.FTDropIndex*"]
    role: purge
    format: drop
    partition: [0]
  # Each command is an access where it is queued.
  - package: github.com/redis/go-redis/v9
    symbols: [Pipeline*.Exec]
    role: pass
    value: recv
  - package: github.com/redis/go-redis/v9
    symbols: [Client.NewSearchBuilder, Client.NewAggregateBuilder]
    role: build
  - package: github.com/redis/go-redis/v9
    symbols: [SearchBuilder.*, AggregateBuilder.*]
    role: build
    discarded: kept
