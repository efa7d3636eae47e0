package facts

import "github.com/tenantvet/tenantvet/internal/ir"

// A Slot is what one function does with one key of one cache.
type Slot struct {
	// Cache tells the cache from the program's others.
	Cache string
	// Holds is the list of what is stored there, or else of what is returned in place of a hit.
	Holds *ir.Term
	// Hits holds the reads.
	Hits    []ir.RowsID
	Written bool
	// Served is set if a hit leaves the function, and is not only consulted.
	Served bool
	// Counts is set if the function steps the entry on, and may answer with what it comes to.
	Counts bool
	// FilledApart is set if the function writes the cache under another value of the same kind of key.
	FilledApart bool
	// IgnoresTenant is set if the function is given a tenant and makes no use of it.
	IgnoresTenant bool
	// DropsTenant is set if the key's helper does so.
	DropsTenant bool
	// IsChannel is set if what is written is passed on as a message.
	IsChannel bool
	// Family is what the whole program writes under keys that start alike. It is known only once all is evaluated.
	Family Family
}

// IsRead reports whether the function reads the entry.
func (s *Slot) IsRead() bool { return len(s.Hits) > 0 }

// A Family is the entries of a cache whose keys start alike.
type Family struct {
	Name string
	// ByTenant is set if a write has the tenant in its key, Loaded if one without
	// stores what was loaded for a tenant, and Rows if one stores a tenant's rows.
	ByTenant, Loaded, Rows bool
	// Seen is set if any write is.
	Seen bool
}

// With adds what another write does.
func (f Family) With(write Family) Family {
	return Family{ByTenant: f.ByTenant || write.ByTenant, Loaded: f.Loaded || write.Loaded, Rows: f.Rows || write.Rows, Seen: f.Seen || write.Seen}
}
