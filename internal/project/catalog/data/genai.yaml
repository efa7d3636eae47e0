library: Google Gen AI
module: google.golang.org/genai
version: v1.79.1
calls:
  - package: google.golang.org/genai
    symbols: [Models.GenerateContent*]
    role: prompt
    value: 1
    filter: 2.Tools
    format: gemini-tools
  - package: google.golang.org/genai
    symbols: [Chat.Send*]
    role: prompt
    value: 0
    filter: recv.Create(1).Tools
    format: gemini-tools
  - package: google.golang.org/genai
    symbols: [Caches.Create]
    role: prompt
    value: 1
    format: gemini-cache
  - package: google.golang.org/genai
    symbols: [Caches.List, Caches.All]
    role: cache-scan
    remote: true
  - package: google.golang.org/genai
    symbols: [Chats.Create]
    role: build
  - package: google.golang.org/genai
    symbols: [FunctionCall.Args]
    role: input
    origin: model
  - package: google.golang.org/genai
    symbols: [Ptr]
    role: pass
    value: 0
