library: Agent Development Kit
module: google.golang.org/adk/v2
version: v2.2.0
unchecked: no test builds against this version
calls:
  - package: google.golang.org/adk/v2/memory
    symbols: [Service.SearchMemory]
    role: recall
    partition: [0.AppName, 0.UserID]
  - package: google.golang.org/adk/v2/memory
    symbols: [Service.AddSessionToMemory]
    role: remember
    partition: [0]
  # This back end ignores the application's name.
  - package: google.golang.org/adk/v2/memory/vertexai
    symbols: [vertexAIService.SearchMemory]
    role: recall
    partition: [0.UserID]
  - package: google.golang.org/adk/v2/memory/vertexai
    symbols: [NewService]
    role: build
  - package: google.golang.org/adk/v2/session
    symbols: [Service.Get]
    role: recall
    partition: [0.AppName, 0.UserID]
    key: [0.SessionID]
  # With no user, the list holds every user's sessions.
  - package: google.golang.org/adk/v2/session
    symbols: [Service.List]
    role: recall
    partition: [0.AppName]
    filter: 0.UserID
    format: scalar
    empty: everything
  - package: google.golang.org/adk/v2/session
    symbols: [Service.Create, Service.Delete]
    role: remember
    partition: [0.AppName, 0.UserID]
    key: [0.SessionID]
  - package: google.golang.org/adk/v2/session
    symbols: [Service.AppendEvent]
    role: remember
    partition: [0]
  - package: google.golang.org/adk/v2/session
    symbols: [State.Get]
    role: cache-read
    key: [0]
    format: adk-state
    remote: true
  - package: google.golang.org/adk/v2/session
    symbols: [State.Set]
    role: cache-write
    key: [0]
    value: 1
    format: adk-state
    remote: true
  - package: google.golang.org/adk/v2/artifact
    symbols: [Service.Load, Service.List, Service.Versions]
    role: recall
    partition: [0.AppName, 0.UserID]
    key: [0.SessionID]
  - package: google.golang.org/adk/v2/artifact
    symbols: [Service.Save, Service.Delete]
    role: remember
    partition: [0.AppName, 0.UserID]
    key: [0.SessionID]
  - package: google.golang.org/adk/v2/runner
    symbols: [Runner.Run, Runner.RunLive]
    role: recall
    partition: [recv.New(0).AppName, 0]
    key: [1]
  - package: google.golang.org/adk/v2/runner
    symbols: [New]
    role: build
  - package: google.golang.org/adk/v2/model
    symbols: [LLM.GenerateContent]
    role: prompt
    value: 0.Contents
  - package: google.golang.org/adk/v2/tool/functiontool
    symbols: [New, NewStreaming]
    role: handler
    callback: 1
    origin: model
