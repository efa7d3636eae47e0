// Package sessions stands for a library that keeps sessions in signed cookies.
package sessions

type Session interface{ Get(key any) any }

type Request interface {
	Cookie(name string) (string, error)
}

func Default(Request) Session { return nil }
