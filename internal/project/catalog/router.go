package catalog

import "strings"

// RouterByName returns the entry that a method of an unknown library has if it
// is named as those of other routers are, or nil. returns says that it has a result.
func RouterByName(symbol string, returns bool) *Entry {
	importPath, name, _ := strings.Cut(symbol, "#")
	receiver, method, isMethod := strings.Cut(name, ".")
	if method == "Group" && returns {
		receiver = "Router" // each group has middleware of its own, whatever makes it
	}
	if !isMethod || !matchAny([]string{"*Router|*Mux|RouteGroup|RouterGroup|Group"}, receiver) {
		return nil
	}
	if receiver == "Group" && method != strings.ToUpper(method) && method != "Use" && method != "Group" {
		return nil // a cache's group has a Get too
	}
	entry := &Entry{Package: importPath, Symbols: []string{name}}
	switch strings.ToLower(method) {
	case "get", "post", "put", "patch", "delete", "handle", "handlefunc", "mount":
		entry.Role = Route
	case "use":
		// One that returns a router may leave its receiver as it was.
		if entry.Role = Use; returns {
			entry.Role = Group
		}
	case "with":
		entry.Role = Group
	case "group":
		entry.Role, entry.Callback = Group, "0"
	case "route":
		entry.Role, entry.Callback = Group, "1"
	default:
		return nil
	}
	return entry
}
