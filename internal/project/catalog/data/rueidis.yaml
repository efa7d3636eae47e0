library: rueidis, valkey-go
module: github.com/redis/rueidis
version: v1.0.80
also:
  - github.com/valkey-io/valkey-go@v1.0.80
calls:
  - package: github.com/redis/rueidis
    symbols: [MGet, JsonMGet]
    role: cache-read
    key: ["1[]"]
    remote: true
  - package: github.com/redis/rueidis
    symbols: [MGetCache, JsonMGetCache]
    role: cache-read
    key: ["2[]"]
    remote: true
  - package: github.com/redis/rueidis
    symbols: [MSet, MSetNX, JsonMSet]
    role: cache-write
    value: 1
    format: pairs
    remote: true
  - package: github.com/redis/rueidis
    symbols: [MDel]
    role: cache-delete
    key: ["1[]"]
    remote: true
  - package: github.com/redis/rueidis
    symbols: [Lua.Exec]
    role: cache-write
    key: ["1[]"]
    value: 2
    remote: true
  - package: github.com/redis/rueidis
    symbols: [RedisResult.DecodeJSON, RedisMessage.DecodeJSON]
    role: decode
    into: 0
  # The step that completes a command stands for the access. Its type is named after the command.
  - package: github.com/redis/rueidis/internal/cmds
    symbols:
      [GetKey.Build, Getex*.Build, GetdelKey.Build, HgetallKey.Build, HvalsKey.Build, JsonGet*.Build,
       LrangeStop.Build, SmembersKey.Build, Zrange*.Build, GetKey.Cache, HgetallKey.Cache,
       HvalsKey.Cache, JsonGet*.Cache, LrangeStop.Cache, SmembersKey.Cache, Zrange*.Cache]
    role: cache-read
    key: [recv.Key(0)]
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [MgetKey.Build, ExistsKey.Build, JsonMgetPath.Build, MgetKey.Cache, JsonMgetPath.Cache]
    role: cache-read
    key: ["recv.Key(0)[]"]
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [HgetField.Build, HgetField.Cache, HmgetField.Build, HmgetField.Cache]
    role: cache-read
    key: [recv.Key(0), recv.Field(0)]
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [Set*.Build, JsonSet*.Build, SaddMember.Build]
    role: cache-write
    key: [recv.Key(0)]
    value: recv.Value|Member(0)
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [LpushElement.Build, RpushElement.Build]
    role: cache-write
    key: [recv.Key(0)]
    value: recv.Element(0)
    remote: true
    appends: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [HsetFieldValue.Build, HmsetFieldValue.Build]
    role: cache-write
    key: [recv.Key(0), recv.FieldValue(0)]
    value: recv.FieldValue(1)
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [MsetKeyValue.Build]
    role: cache-write
    key: [recv.KeyValue(0)]
    value: recv.KeyValue(1)
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [DelKey.Build, UnlinkKey.Build]
    role: cache-delete
    key: ["recv.Key(0)[]"]
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [KeysPattern.Build, Scan*.Build]
    role: cache-scan
    key: [recv.Pattern|Match(0)]
    remote: true
  - package: github.com/redis/rueidis/internal/cmds
    symbols: [FtSearch*.Build, FtAggregate*.Build]
    role: search
    partition: [recv.Index(0)]
    filter: recv.Query(0)
    format: redisearch
  - package: github.com/redis/rueidis/internal/cmds
    symbols: ["*.*"]
    role: build
---
library: Valkey GLIDE
module: github.com/valkey-io/valkey-glide/go/v2
version: v2.3.0
calls:
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.Get, baseClient.GetDel, baseClient.HGetAll, baseClient.HKeys, baseClient.HVals,
              baseClient.LRange, baseClient.SMembers, baseClient.TTL]
    role: cache-read
    key: [0]
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.HGet, baseClient.HExists]
    role: cache-read
    key: [0, 1]
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.MGet, baseClient.Exists]
    role: cache-read
    key: ["0[]"]
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.LPush, baseClient.RPush]
    role: cache-write
    key: [0]
    value: 1
    remote: true
    appends: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.Set, baseClient.SetWithOptions, baseClient.SAdd, baseClient.Incr, baseClient.IncrBy]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.HSet]
    role: cache-write
    format: pairs
    key: [0]
    value: 1
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.HSetNX]
    role: cache-write
    key: [0, 1]
    value: 2
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.Del, baseClient.Unlink]
    role: cache-delete
    key: ["0[]"]
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: [baseClient.Expire, baseClient.HDel]
    role: cache-delete
    key: [0]
    remote: true
  - package: github.com/valkey-io/valkey-glide/go/v2
    symbols: ["*Client.CustomCommand"]
    role: search
    format: redis-command
    filter: 0
