package store

func (s *Store) CountPlans() (n int, err error) {
	err = s.DB.QueryRow("SELECT count(*) FROM plans").Scan(&n)
	return n, err
}
