// Package shared serves whichever lister a program gives it.
package shared

type Lister interface{ List() }

func Run(l Lister, tenantID string) { l.List() } // want `\(query\)`
