library: Vertex AI sessions
module: cloud.google.com/go/aiplatform
version: v1.126.0
calls:
  - package: cloud.google.com/go/aiplatform/*
    symbols: [SessionClient.GetSession]
    role: recall
    key: [0.Name]
  - package: cloud.google.com/go/aiplatform/*
    symbols: [SessionClient.ListEvents]
    role: recall
    key: [0.Parent]
  - package: cloud.google.com/go/aiplatform/*
    symbols: [SessionClient.AppendEvent, SessionClient.DeleteSession]
    role: remember
    key: [0.Name]
