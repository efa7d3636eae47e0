package ir_test

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/tenantvet/tenantvet/internal/ir"
	"github.com/tenantvet/tenantvet/internal/testkit/sourcetest"
)

const source = `package app

type Query struct {
	TenantID string ` + "`json:\"tenant\"`" + `
	Text     string
}

type Retriever interface {
	Search(q Query) []string
	Similar(tenantID *string, text string) []string
}

type Notes struct{ db DB }

type Service struct{ Notes }

func (n Notes) Get(id string) []string {
	return n.db.Query("SELECT body FROM notes WHERE id = $1", id)
}

func Find(r Retriever, db DB, tenantID string, texts []string) (found []string) {
	for _, text := range texts {
		search := func() []string { return r.Search(Query{TenantID: tenantID, Text: text}) }
		found = append(found, search()...)
	}
	//tenantvet:allow query,retrieval the notes are public
	return append(found, db.Query("SELECT body FROM notes WHERE body = $1", Query{})...)
}
`

func lowered(tb testing.TB) *ir.Package {
	_, pkg := sourcetest.Lower(tb, source)
	return pkg
}

// differs returns the path of the first field in which two values differ, or "".
// Unlike reflect.DeepEqual it takes an empty slice for a nil one.
func differs(a, b reflect.Value) string {
	switch a.Kind() {
	case reflect.Pointer:
		if a.IsNil() && b.IsNil() {
			return ""
		}
		if a.IsNil() || b.IsNil() {
			return " (nil)"
		}
		return differs(a.Elem(), b.Elem())
	case reflect.Slice:
		if a.Len() != b.Len() {
			return " (length)"
		}
		for i := range a.Len() {
			if path := differs(a.Index(i), b.Index(i)); path != "" {
				return "[]" + path
			}
		}
	case reflect.Struct:
		if a.Type() == reflect.TypeFor[ir.StoreRole]() && !a.FieldByName("Known").Bool() && !b.FieldByName("Known").Bool() {
			break // the rest of an unknown role means nothing
		}
		for i := range a.NumField() {
			if name := a.Type().Field(i).Name; name == "encoded" || name == "body" {
				continue // these are decoded on demand
			}
			if path := differs(a.Field(i), b.Field(i)); path != "" {
				return "." + a.Type().Field(i).Name + path
			}
		}
	default:
		if !a.Equal(b) {
			return " (value)"
		}
	}
	return ""
}

func TestPackageRoundTrip(t *testing.T) {
	pkg := lowered(t)
	if min(len(pkg.Funcs), len(pkg.Types), len(pkg.Interfaces), len(pkg.Allows), len(pkg.StoreAPI)) == 0 {
		t.Fatalf("the source leaves a part of the package empty: %+v", pkg)
	}
	decoded, err := ir.DecodePackage(pkg.Encode())
	if err != nil {
		t.Fatal(err)
	}
	if path := differs(reflect.ValueOf(decoded), reflect.ValueOf(pkg)); path != "" {
		t.Errorf("Package%s changed", path)
	}
	for i, fn := range pkg.Funcs {
		if path := differs(reflect.ValueOf(decoded.Funcs[i].Body()), reflect.ValueOf(fn.Body())); path != "" {
			t.Errorf("%s: Body%s changed", fn.Name, path)
		}
	}
	if !bytes.Equal(pkg.Encode(), lowered(t).Encode()) {
		t.Error("the same source gives other bytes")
	}
}

func TestDamagedEncodings(t *testing.T) {
	data := lowered(t).Encode()
	if _, err := ir.DecodePackage(append(bytes.Clone(data), 0)); err == nil {
		t.Error("a trailing byte is accepted")
	}
	for i := range data {
		if _, err := ir.DecodePackage(data[:i]); err == nil {
			t.Fatalf("the first %d of %d bytes are accepted", i, len(data))
		}
		flipped := bytes.Clone(data)
		flipped[i] ^= 0xff
		checkStable(t, flipped)
	}
}

// checkStable requires that data is refused, or is a value that survives a round trip.
// The encoding has no checksum, so some changes give another valid value.
func checkStable(t *testing.T, data []byte) {
	value, err := ir.DecodePackage(data)
	if err != nil {
		return
	}
	again, err := ir.DecodePackage(value.Encode())
	if err != nil || !bytes.Equal(again.Encode(), value.Encode()) {
		t.Fatalf("%x is accepted but does not survive a round trip: %v", data, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(lowered(f).Encode())
	f.Add(bytes.Repeat([]byte{0xff}, 16))
	f.Fuzz(func(t *testing.T, data []byte) {
		checkStable(t, data)
	})
}
