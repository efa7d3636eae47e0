package searches

import "example.com/stores/vec"

type SectionIndex interface {
	Search(section, q string) []vec.Passage
}

type Sections struct{ ix SectionIndex }

func (s *Sections) find(section, q string) []vec.Passage {
	return s.ix.Search(section, q) // unknown `unknown origin`
}

func (s *Sections) Own(tenantID, q string) []vec.Passage { return s.find("docs:"+tenantID, q) }

// Another caller puts its tenant in this parameter, so the callers of an uncalled function may too.
func (s *Sections) Given(section, q string) []vec.Passage { return s.find(section, q) }

func (s *Sections) NeverOwn(section, q string) []vec.Passage {
	return s.ix.Search(section, q) // want `\(retrieval\)`
}
