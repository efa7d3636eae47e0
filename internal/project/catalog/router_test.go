package catalog

import "testing"

func TestRouterByName(t *testing.T) {
	for _, test := range []struct {
		name    string
		returns bool
		want    Role
	}{
		{"Router.Get", false, Route},
		{"ServeMux.HandleFunc", false, Route},
		{"RouterGroup.POST", true, Route},
		{"RouteGroup.Use", false, Use},
		{"Mux.Use", true, Group},
		{"Router.With", true, Group},
		{"Group.POST", false, Route},
		{"Web.Group", true, Group},
		{"Group.Get", true, ""},
		{"Router.ServeHTTP", false, ""},
		{"Client.Get", true, ""},
		{"NewRouter", true, ""},
	} {
		var got Role
		if entry := RouterByName("example.com/web#"+test.name, test.returns); entry != nil {
			got = entry.Role
		}
		if got != test.want {
			t.Errorf("%s has the role %q, want %q", test.name, got, test.want)
		}
	}
}
