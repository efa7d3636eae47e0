tenant:
  names: [clinic]
  types: [example.com/declared/iam.Realm]
  accessors: [example.com/declared/iam.Badge.Issuer, example.com/declared/iam.Badge.Holder]
  guards: [example.com/declared/iam.Gate.Permit]
enforced-by: rls
isolation: filter
schema:
  shared: [drugs]
exclude: ["tools/**", "*_legacy.go"]
calls:
  - package: example.com/declared/vendors/vec
    symbols: [Conn.Near]
    role: search
    partition: [0]
    filter: 2
  - package: example.com/declared/vendors/kv
    symbols: [Conn.Stash]
    role: cache-write
    key: [0]
    value: 1
    remote: true
  - package: example.com/declared/vendors/llm
    symbols: [Call.Arg]
    role: input
    origin: model
    key: [0]
