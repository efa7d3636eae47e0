package checks

func (a *API) countIn(status string) (n int) {
	a.repo.DB.QueryRow(`SELECT count(*) FROM tasks WHERE status = $1`, status).Scan(&n)
	return n
}

// Five wrong calls show that the statement is at fault, so they share a finding.
func (a *API) CountOpen(tenantID string) int { return a.countIn("open") } // want `\(query\)`

func (a *API) CountPaused(tenantID string) int { return a.countIn("paused") } // quiet

func (a *API) CountBlocked(tenantID string) int { return a.countIn("blocked") } // quiet

func (a *API) CountDone(tenantID string) int { return a.countIn("done") } // quiet

func (a *API) CountShelved(tenantID string) int { return a.countIn("shelved") } // quiet

func (a *API) countTitled(title string) (n int) {
	a.repo.DB.QueryRow(`SELECT count(*) FROM tasks WHERE title = $1`, title).Scan(&n)
	return n
}

// Four are each a mistake of their own.
func (a *API) CountDrafts(tenantID string) int { return a.countTitled("draft") } // want `\(query\)`

func (a *API) CountIdeas(tenantID string) int { return a.countTitled("idea") } // want `\(query\)`

func (a *API) CountBugs(tenantID string) int { return a.countTitled("bug") } // want `\(query\)`

func (a *API) CountQuestions(tenantID string) int { return a.countTitled("question") } // want `\(query\)`

// A sweep uses both statements rightly.
func (a *API) CountForStatistics() int { return a.countIn("stale") + a.countTitled("untitled") }
