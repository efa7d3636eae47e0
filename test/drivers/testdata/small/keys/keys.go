package keys

func For(scope, name string) string { return scope + ":" + name }
