library: Go standard library
module: std
version: go1.26
calls:
  - {package: net/http, symbols: [Request.Header, Request.BasicAuth], role: input, origin: header}
  - {package: net/http, symbols: [Request.Cookie], role: input, origin: header, key: ["0"]}
  - {package: net/http, symbols: [Request.PathValue], role: input, origin: path, key: ["0"]}
  - {package: net/http, symbols: [Request.FormValue], role: input, origin: query, key: ["0"]}
  - {package: net/http, symbols: [Request.PostFormValue], role: input, origin: body, key: ["0"]}
  - {package: net/http, symbols: [Request.Form], role: input, origin: query}
  - {package: net/http, symbols: [Request.Body, Request.PostForm, Request.MultipartForm], role: input, origin: body}
  - {package: net/http, symbols: [Request.URL], role: input, origin: path}
  - {package: net/url, symbols: [URL.Query], role: input, origin: query}
  - {package: net/http, symbols: [NotFound], role: log}
  - {package: net/http, symbols: [NewServeMux], role: group}
  - {package: net/http, symbols: [Handle, HandleFunc, ServeMux.Handle, ServeMux.HandleFunc], role: route}

  - {package: encoding/json, symbols: [Unmarshal], role: decode, into: "1"}
  - {package: encoding/json, symbols: [Decoder.Decode], role: decode, into: "0"}
  - {package: encoding/xml, symbols: [Unmarshal], role: decode, into: "1"}
  - {package: encoding/xml, symbols: [Decoder.Decode], role: decode, into: "0"}
  - {package: encoding/gob, symbols: [Decoder.Decode], role: decode, into: "0"}

  - {package: sync, symbols: [Map.Load, Map.LoadAndDelete], role: cache-read, key: ["0"]}
  - {package: sync, symbols: [Map.Store, Map.LoadOrStore, Map.Swap], role: cache-write, key: ["0"], value: "1"}
  - {package: sync, symbols: [Map.Delete], role: cache-delete, key: ["0"]}
  - {package: sync, symbols: [Map.Range], role: cache-scan}

  - {package: log, symbols: [Fatal*, Panic*, Logger.Fatal*, Logger.Panic*], role: exit}
  - {package: log, symbols: [Print*, Logger.Print*], role: log}
  - {package: log/slog, symbols: ["*", Logger.*], role: log}
  - {package: os, symbols: [Exit], role: exit}
  - {package: runtime, symbols: [Goexit], role: exit}
