package bare

type Export struct{ ID, TenantID, Link string }

type ExportStore struct{ exports map[string]*Export }

func (s *ExportStore) Put(tenantID, id, link string) {
	s.exports[id] = &Export{id, tenantID, link} // unknown "unique"
}

func (s *ExportStore) Get(tenantID, id string) *Export {
	export := s.exports[id]
	if export == nil || tenantID != "" && export.TenantID != tenantID { // want "\\(alltenants\\)"
		return nil
	}
	return export
}
