package predicate

import "entgo.io/ent/dialect/sql"

type (
	Room    func(*sql.Selector)
	Booking func(*sql.Selector)
)
