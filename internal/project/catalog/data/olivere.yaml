library: olivere/elastic
module: github.com/olivere/elastic/v7
version: v7.0.32
calls:
  - package: github.com/olivere/elastic/v7
    symbols: [SearchService.Do, CountService.Do, ScrollService.Do]
    role: search
    format: olivere
    partition: ["recv.Index|Search|Count|Scroll|*ByQuery(0)[]"]
    filter: recv
  - package: github.com/olivere/elastic/v7
    symbols: [DeleteByQueryService.Do]
    role: purge
    format: olivere
    partition: ["recv.Index|Search|Count|Scroll|*ByQuery(0)[]"]
    filter: recv
  - package: github.com/olivere/elastic/v7
    symbols: [UpdateByQueryService.Do]
    role: purge
    format: olivere
    partition: ["recv.Index|Search|Count|Scroll|*ByQuery(0)[]"]
    filter: recv
    value: recv
  - package: github.com/olivere/elastic/v7
    symbols: [GetService.Do]
    role: fetch
    partition: [recv.Index(0)]
    key: [recv.Id(0)]
  - package: github.com/olivere/elastic/v7
    symbols: [IndexService.Do]
    role: index
    partition: [recv.Index(0)]
    filter: recv.BodyJson|BodyString(0)
  - package: github.com/olivere/elastic/v7
    symbols: [DeleteService.Do]
    role: purge
    partition: [recv.Index(0)]
    key: [recv.Id(0)]
  - package: github.com/olivere/elastic/v7
    symbols: [UpdateService.Do]
    role: purge
    partition: [recv.Index(0)]
    key: [recv.Id(0)]
    value: recv.Doc(0)
  - package: github.com/olivere/elastic/v7
    symbols: [Client.Search, Client.Count, Client.Scroll, Client.DeleteByQuery, Client.UpdateByQuery, Client.Get,
              Client.Index, Client.Delete, Client.Update, New*Query, NewSearchSource, NewGlobalAggregation]
    role: build
  - package: github.com/olivere/elastic/v7
    symbols: [SearchService.*, CountService.*, ScrollService.*, "*ByQueryService.*", GetService.*, IndexService.*,
              DeleteService.*, UpdateService.*, SearchSource.*, "*Query.*"]
    role: build
    discarded: kept
