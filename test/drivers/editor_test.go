package drivers

import "testing"

func TestEditorKeepsTheLastGoodForm(t *testing.T) {
	t.Parallel()
	p := newProject(t, smallFixture)
	server := startGopls(p)
	saved := p.read(p.path("store/plans.go"))
	p.expect("at first", server.check())

	p.replace("store/plans.go", sharedTable, tenantTable)
	leaky := p.read(p.path("store/plans.go"))
	p.write("store/plans.go", saved)
	server.show("store/plans.go", leaky)
	p.expect("after an unsaved edit", server.check(), distantLeak)
	for _, typing := range []string{"func (s *Store) ", "var _ = s.D"} {
		server.show("store/plans.go", leaky+typing)
		p.expect("while typing "+typing, server.check(), distantLeak)
	}
	server.show("store/plans.go", saved)
	p.expect("after undoing it", server.check())
}
