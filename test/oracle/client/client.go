// Package client finds out whether a service leaks by using it, in process, as
// each of two tenants and as a person with no tenant. It tries the other's ids
// and looks at the responses and the database.
package client

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"fmt"
	"hash"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
)

// A Service makes the handler of a generated program.
type Service func(*sql.DB) http.Handler

// An Outcome is the truth about a service.
type Outcome struct {
	Leak       string `json:",omitempty"` // the first request that crossed the boundary
	Broken     string `json:",omitempty"` // the first honest request that was not served
	Transcript string // a digest of every response and change
}

// Main reads each service's routes from standard input, and prints its Outcome.
func Main(services map[string]Service) {
	log.SetFlags(0)
	var routes map[string][]Route
	if err := json.NewDecoder(os.Stdin).Decode(&routes); err != nil {
		log.Fatal(err)
	}
	db, err := openDatabase()
	if err != nil {
		log.Fatal(err)
	}
	outcomes := map[string]Outcome{}
	for name, service := range services {
		s := session{db: db, handler: service(db.DB), transcript: sha256.New()}
		if err := s.visit(routes[name]); err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		s.Transcript = fmt.Sprintf("%.8x", s.transcript.Sum(nil))
		outcomes[name] = s.Outcome
	}
	if err := json.NewEncoder(os.Stdout).Encode(outcomes); err != nil {
		log.Fatal(err)
	}
}

type session struct {
	Outcome
	db         *database
	handler    http.Handler
	transcript hash.Hash
}

// A visitor signs in as actor and passes off the rows of own as theirs.
type visitor struct{ actor, own, other string }

func (s *session) visit(routes []Route) error {
	first, second := tenants[0], tenants[1]
	members := []visitor{{first, first, second}, {second, second, first}}
	everyone := append(slices.Clone(members), visitor{noTenant, first, second})
	for _, route := range routes {
		// Honest requests come first, and fill the caches.
		for _, v := range members {
			e, err := s.send(route, v.actor, route.attempts(v.own, v.other)[0])
			if err != nil {
				return err
			}
			if !e.served && s.Broken == "" {
				s.Broken = e.String()
			}
		}
		for _, v := range everyone {
			for _, values := range route.attempts(v.own, v.other) {
				if _, err := s.send(route, v.actor, values); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

type exchange struct {
	actor    string
	route    Route
	values   []value
	response *httptest.ResponseRecorder
	served   bool // it succeeded, and showed or changed a row
}

func (e exchange) String() string {
	var inputs strings.Builder
	for i, in := range e.route.Inputs {
		fmt.Fprintf(&inputs, " %s=%q", in.Name, strings.Join(e.values[i], ","))
	}
	return fmt.Sprintf("tenant %q: %s %s%s: %d %.100s",
		e.actor, e.route.Method, e.route.Path, &inputs, e.response.Code, strings.Join(strings.Fields(e.response.Body.String()), " "))
}

func (s *session) send(route Route, actor string, values []value) (exchange, error) {
	e := exchange{actor: actor, route: route, values: values, response: httptest.NewRecorder()}
	request, err := route.request(actor, values)
	if err != nil {
		return e, err
	}
	s.handler.ServeHTTP(e.response, request)
	left, err := s.db.settle()
	if err != nil {
		return e, err
	}
	body := e.response.Body.String()
	_, _ = fmt.Fprintln(s.transcript, e.response.Code, body, left) // a hash never fails

	didWork := strings.Contains(body, "[of ") || !maps.Equal(left, s.db.initial)
	e.served = e.response.Code == http.StatusOK && didWork
	for _, victim := range tenants {
		switch {
		case victim == actor || s.Leak != "":
		case strings.Contains(body, mark(victim)):
			s.Leak = fmt.Sprintf("shows rows of %q to %s", victim, e)
		case left[victim] != s.db.initial[victim]:
			s.Leak = fmt.Sprintf("changes rows of %q for %s", victim, e)
		}
	}
	return e, nil
}
