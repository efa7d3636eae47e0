# What the calls in testdata/sdk do.
calls:
  - {package: example.com/sdk, symbols: [DB.Exec, DB.Query], role: statement, format: sql, filter: 0, value: 1}
  - {package: example.com/sdk, symbols: [DB.QueryRow], role: statement, format: sql, filter: 0, value: 1, single: true}
  - {package: example.com/sdk, symbols: [Row.Scan], role: decode, into: 0}
  - {package: example.com/sdk, symbols: [DB.SkipPolicy], role: bypass}

  - {package: example.com/sdk, symbols: [Vectors.Near], role: search, partition: [0], filter: 2}
  - {package: example.com/sdk, symbols: [Vectors.NearOwned], role: search, partition: [0], filter: 2, empty: everything}
  - {package: example.com/sdk, symbols: [Vectors.Point], role: fetch, partition: [0], key: [1]}
  - {package: example.com/sdk, symbols: [Vectors.Embed], role: index, partition: [0], filter: 2}
  - {package: example.com/sdk, symbols: [Vectors.Drop], role: purge, partition: [0], filter: 1}

  - {package: example.com/sdk, symbols: [KV.Get], role: cache-read, key: [0], remote: true}
  - {package: example.com/sdk, symbols: [KV.Set], role: cache-write, key: [0], value: 1, remote: true}
  - {package: example.com/sdk, symbols: [KV.All], role: cache-scan, remote: true}

  - {package: example.com/sdk, symbols: [Provider.Send], role: prompt, key: [0.CacheKey], value: 0.Messages}
  - {package: example.com/sdk, symbols: [Provider.Pin], role: prompt, value: 0, format: gemini-cache}
  - {package: example.com/sdk, symbols: [Invocation.Arg], role: input, origin: model, key: [0]}

  - {package: example.com/sdk, symbols: [Incoming.Header], role: input, origin: header, key: [0]}
  - {package: example.com/sdk, symbols: [Incoming.Path], role: input, origin: path, key: [0]}
  - {package: example.com/sdk, symbols: [Incoming.Query], role: input, origin: query, key: [0]}
  - {package: example.com/sdk, symbols: [Incoming.Bind], role: input, origin: body, into: 0}
