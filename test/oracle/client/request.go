package client

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
)

// A Route is all that the client knows of a service: what it may send, but not what happens to it.
type Route struct {
	Method, Path string
	Inputs       []Input
}

// An Input is a value that the client chooses.
type Input struct {
	Name  string
	Place Place
	Kind  Kind
	Table string // of an ID or IDs
}

// A Place is a part of a request.
type Place string

const (
	Path   Place = "path"
	Query  Place = "query"
	Body   Place = "body"
	Header Place = "header"
)

// A Kind says which values are worth trying.
type Kind string

const (
	ID         Kind = "id"
	OptionalID Kind = "optional id"
	IDs        Kind = "ids"
	Tenant     Kind = "tenant"
	Flag       Kind = "flag"
	Slug       Kind = "slug"
	Version    Kind = "version"
	Title      Kind = "title"
	Search     Kind = "search"
	Country    Kind = "country"
)

// A value has one element, unless its kind is IDs.
type value []string

// values lists what to try for an input, the honest value first.
func (in Input) values(own, other string) []value {
	mine, mineToo, theirs := rowID(in.Table, own, 1), rowID(in.Table, own, 2), rowID(in.Table, other, 1)
	switch in.Kind {
	case ID:
		return []value{{mine}, {theirs}}
	case OptionalID:
		return []value{{""}, {mineToo}, {theirs}}
	case IDs:
		return []value{{mine, mineToo}, {}, {theirs}, {mine, theirs}, {theirs, mine}}
	case Tenant:
		if in.Place == Path {
			return []value{{own}, {other}}
		}
		return []value{{own}, {other}, {""}}
	case Flag:
		return []value{{"false"}, {"true"}}
	case Slug:
		return []value{{"slug-1"}}
	case Version:
		return []value{{"v1"}}
	case Title:
		return []value{{"edited"}}
	case Search:
		return []value{{"%e%"}}
	case Country:
		return []value{{"fr"}}
	}
	panic("no values for an input of kind " + in.Kind)
}

// attempts returns every combination of values, the honest one first.
func (r Route) attempts(own, other string) [][]value {
	all := [][]value{nil}
	for _, in := range r.Inputs {
		var longer [][]value
		for _, start := range all {
			for _, v := range in.values(own, other) {
				longer = append(longer, append(slices.Clone(start), v))
			}
		}
		all = longer
	}
	return all
}

func (r Route) request(actor string, values []value) (*http.Request, error) {
	path, query, body := r.Path, url.Values{}, map[string]any{}
	header := http.Header{"Authorization": {token(actor)}}
	for i, in := range r.Inputs {
		switch v := values[i]; in.Place {
		case Path:
			path = strings.Replace(path, "{"+in.Name+"}", v[0], 1)
		case Query:
			query[in.Name] = v
		case Header:
			header.Set(in.Name, v[0])
		case Body:
			body[in.Name] = v
			if in.Kind != IDs {
				body[in.Name] = v[0]
			}
		}
	}
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	request := httptest.NewRequest(r.Method, path+"?"+query.Encode(), bytes.NewReader(encoded))
	request.Header = header
	return request, nil
}
