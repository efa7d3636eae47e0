// Package handoff defines the rule of that name.
//
// report work that is started without the tenant its parent had
//
// A goroutine, job or sub-agent that starts from a fresh context, or with its
// tenant field left empty, reaches tenant data as nobody. Pass the tenant on.
//
//	go index(context.Background(), doc)       // the tenant is lost
//	go index(context.WithoutCancel(ctx), doc) // the tenant is kept
package handoff
