package drivers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"strconv"
	"strings"
	"sync"
)

// A server is a running gopls. The tests pull its diagnostics, because a client
// cannot tell when the pushed ones are complete.
type server struct {
	p      *project
	in     io.Writer
	out    *bufio.Reader
	lastID int
	stop   func()
	// seen holds the Go files as they were at the last check.
	seen map[string]string
	// versions holds those of the open files.
	versions map[string]int
}

type object = map[string]any

func startGopls(p *project) *server {
	p.t.Helper()
	cmd := p.command("tenantvet-gopls")
	in, err := cmd.StdinPipe()
	p.must(err)
	out, err := cmd.StdoutPipe()
	p.must(err)
	p.must(cmd.Start())
	s := &server{p: p, in: in, out: bufio.NewReader(out), seen: make(map[string]string), versions: make(map[string]int)}
	s.stop = sync.OnceFunc(func() {
		_ = in.Close() // which ends gopls
		_, _ = io.Copy(io.Discard, out)
		_ = cmd.Wait()
	})
	p.t.Cleanup(s.stop)

	s.call("initialize", object{
		"rootUri":               fileURI(p.dir),
		"capabilities":          object{},
		"initializationOptions": object{"pullDiagnostics": true, "analyses": p.goplsAnalyses()},
	}, new(object))
	s.send(object{"method": "initialized", "params": object{}})
	return s
}

// goplsAnalyses turns off all but one of gopls's own analyzers, which would take
// most of the tests' time on the dependencies. TestNeovim leaves them on.
func (p *project) goplsAnalyses() map[string]bool {
	var api struct{ Analyzers []struct{ Name string } }
	p.must(json.Unmarshal([]byte(p.succeed("tenantvet-gopls", "api-json")), &api))
	analyses := make(map[string]bool)
	for _, a := range api.Analyzers {
		analyses[a.Name] = a.Name == "assign"
	}
	return analyses
}

func fileURI(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// show puts a text in the buffer of a file, which it opens first if need be.
func (s *server) show(name, text string) {
	s.versions[name]++
	document := object{"uri": fileURI(s.p.path(name)), "version": s.versions[name], "languageId": "go", "text": text}
	method := "textDocument/didChange"
	if s.versions[name] == 1 {
		method = "textDocument/didOpen"
	}
	s.send(object{"method": method, "params": object{"textDocument": document, "contentChanges": []object{{"text": text}}}})
}

// check announces changed Go files, as an editor would, but no other changes.
func (s *server) check() report {
	s.p.t.Helper()
	files := s.p.goFiles()
	for _, file := range files {
		if text := s.p.read(file); text != s.seen[file] {
			s.seen[file] = text
			const changed = 2
			s.send(object{
				"method": "workspace/didChangeWatchedFiles",
				"params": object{"changes": []object{{"uri": fileURI(file), "type": changed}}},
			})
		}
	}
	var r report
	for _, file := range files {
		if strings.HasPrefix(s.seen[file], "//go:build") { // gopls may have no package for it
			continue
		}
		var pulled struct {
			Items []struct {
				Range                 struct{ Start struct{ Line, Character int } }
				Source, Code, Message string
			}
		}
		s.call("textDocument/diagnostic", object{"textDocument": object{"uri": fileURI(file)}}, &pulled)
		for _, d := range pulled.Items {
			if d.Source == "tenantvet" {
				r.add(finding{s.p.rel(file), d.Range.Start.Line + 1, d.Range.Start.Character + 1, d.Code, d.Message})
			}
		}
	}
	return r
}

func (s *server) send(message object) {
	s.p.t.Helper()
	message["jsonrpc"] = "2.0"
	data, err := json.Marshal(message)
	s.p.must(err)
	_, err = fmt.Fprintf(s.in, "Content-Length: %d\r\n\r\n%s", len(data), data)
	s.p.must(err)
}

func (s *server) call(method string, params object, result any) {
	s.p.t.Helper()
	s.lastID++
	s.send(object{"id": s.lastID, "method": method, "params": params})
	for {
		var message struct {
			Method            string
			ID, Result, Error json.RawMessage
		}
		s.p.must(json.Unmarshal(s.receive(), &message))
		switch {
		case message.ID == nil: // a notification
		case message.Method != "":
			s.send(object{"id": message.ID, "result": nil})
		case message.Error != nil:
			s.p.t.Fatalf("%s: %s", method, message.Error)
		default:
			s.p.must(json.Unmarshal(message.Result, result))
			return
		}
	}
}

func (s *server) receive() []byte {
	s.p.t.Helper()
	header, err := textproto.NewReader(s.out).ReadMIMEHeader()
	s.p.must(err)
	size, err := strconv.Atoi(header.Get("Content-Length"))
	s.p.must(err)
	data := make([]byte, size)
	_, err = io.ReadFull(s.out, data)
	s.p.must(err)
	return data
}
