library: Zep
module: github.com/getzep/zep-go/v3
version: v3.21.0
unchecked: no test builds against this version
calls:
  - package: github.com/getzep/zep-go/v3/graph/client
    symbols: [Client.Search]
    role: recall
    partition: [0.UserID, 0.GraphID]
  - package: github.com/getzep/zep-go/v3/graph/client
    symbols: [Client.ListAll]
    role: recall
  - package: github.com/getzep/zep-go/v3/graph/client
    symbols: [Client.Add, Client.AddBatch, Client.AddFactTriple]
    role: remember
    partition: [0.UserID, 0.GraphID]
  - package: github.com/getzep/zep-go/v3/graph/client
    symbols: [Client.Delete]
    role: remember
    partition: [0]
  - package: github.com/getzep/zep-go/v3/graph/*
    symbols: [Client.GetByUserID, Client.GetByGraphID]
    role: recall
    partition: [0]
  - package: github.com/getzep/zep-go/v3/thread/client
    symbols: [Client.Get, Client.GetUserContext, Client.GetSummary]
    role: recall
    key: [0]
  - package: github.com/getzep/zep-go/v3/thread/client
    symbols: [Client.ListAll]
    role: recall
  - package: github.com/getzep/zep-go/v3/thread/client
    symbols: [Client.Create]
    role: remember
    partition: [0.UserID]
    key: [0.ThreadID]
  - package: github.com/getzep/zep-go/v3/thread/client
    symbols: [Client.AddMessages, Client.AddMessagesBatch, Client.Delete]
    role: remember
    key: [0]
  - package: github.com/getzep/zep-go/v3/user
    symbols: [Client.GetThreads, Client.GetNode]
    role: recall
    partition: [0]
  - package: github.com/getzep/zep-go/v3/user
    symbols: [Client.ListOrdered]
    role: recall
  - package: github.com/getzep/zep-go/v3/user
    symbols: [Client.Delete]
    role: remember
    partition: [0]
---
library: Zep
module: github.com/getzep/zep-go
version: v1.0.4
calls:
  - package: github.com/getzep/zep-go
    symbols: [String]
    role: pass
    value: 0
  - package: github.com/getzep/zep-go/memory
    symbols: [Client.Get, Client.Search, Client.GetSessionMessages, Client.GetSummaries]
    role: recall
    key: [0]
  - package: github.com/getzep/zep-go/memory
    symbols: [Client.SearchSessions]
    role: recall
    partition: [0.UserID]
    key: [0.SessionIDs]
  - package: github.com/getzep/zep-go/memory
    symbols: [Client.ListSessions]
    role: recall
  - package: github.com/getzep/zep-go/memory
    symbols: [Client.Add, Client.Delete]
    role: remember
    key: [0]
