library: MCP Go SDK
module: github.com/modelcontextprotocol/go-sdk
version: v1.8.0
calls:
  - package: github.com/modelcontextprotocol/go-sdk/mcp
    symbols: [AddTool]
    role: handler
    callback: 2
    origin: model
  - package: github.com/modelcontextprotocol/go-sdk/mcp
    symbols:
      [CallToolParamsRaw.Arguments, CallToolParamsRaw.Meta, GetPromptParams.Arguments,
       ReadResourceParams.URI]
    role: input
    origin: model
  - package: github.com/modelcontextprotocol/go-sdk/mcp
    symbols: [RequestExtra.Header]
    role: input
    origin: header
---
library: mcp-go
module: github.com/mark3labs/mcp-go
version: v1.6.0
calls:
  - package: github.com/mark3labs/mcp-go/mcp
    symbols:
      [CallToolRequest.GetString*, CallToolRequest.GetInt*, CallToolRequest.GetFloat*,
       CallToolRequest.GetBool*]
    role: input
    origin: model
    key: [0]
    value: 1
  - package: github.com/mark3labs/mcp-go/mcp
    symbols: [CallToolRequest.Require*]
    role: input
    origin: model
    key: [0]
  - package: github.com/mark3labs/mcp-go/mcp
    symbols:
      [CallToolRequest.GetArguments, CallToolRequest.GetRawArguments, CallToolParams.Arguments,
       CallToolParams.RawArguments, GetPromptParams.Arguments, ReadResourceParams.URI,
       ReadResourceParams.Arguments]
    role: input
    origin: model
  - package: github.com/mark3labs/mcp-go/mcp
    symbols: [CallToolRequest.BindArguments]
    role: input
    origin: model
    into: 0
  - package: github.com/mark3labs/mcp-go/mcp
    symbols: [ParseArgument, ParseString*, ParseInt*, ParseUInt*, ParseFloat*, ParseBoolean]
    role: input
    origin: model
    key: [1]
    value: 2
  - package: github.com/mark3labs/mcp-go/mcp
    symbols: [CallToolRequest.Header]
    role: input
    origin: header
  - package: github.com/mark3labs/mcp-go/server
    symbols: [MCPServer.AddTool, MCPServer.AddPrompt, MCPServer.AddResource, MCPServer.AddResourceTemplate]
    role: consume
  - package: github.com/mark3labs/mcp-go/mcp
    symbols: [NewTypedToolHandler, NewStructuredToolHandler]
    role: handler
    callback: 0
    origin: model
