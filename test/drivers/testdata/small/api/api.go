// Package api meets the store through an interface, and does not import it.
package api

type Plans interface{ CountPlans() (int, error) }

func Overview(plans Plans, tenantID string) (int, error) { return plans.CountPlans() }
