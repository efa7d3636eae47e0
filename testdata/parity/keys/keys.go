// Package keys makes cache keys. Only their bodies tell which helper is right.
package keys

func Full(scope, name string) string { return scope + ":" + name }

func Short(scope, name string) string { return "v1:" + name }
