// Package iam has names that say nothing about tenants.
package iam

import "context"

// Realm identifies a clinic.
type Realm string

// Badge is a verified credential.
type Badge interface {
	Issuer() string
	Holder() Holder
}

// Holder is whom a badge was given to.
type Holder struct{ ClinicID, Language string }

// Gate asks a policy server whether the caller owns a record.
type Gate interface {
	Permit(ctx context.Context, id string) error
}
