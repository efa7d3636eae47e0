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

type Receipt struct{ ID, TenantID string }

// Nothing is seen to call Keep, and the map still holds tenants' rows.
type ReceiptStore struct{ receipts map[string]*Receipt }

func (s *ReceiptStore) Keep(r *Receipt) { s.receipts[r.ID] = r } // unknown "unique"

func (s *ReceiptStore) Find(wanted Receipt) *Receipt {
	return s.receipts[wanted.ID] // unknown "unique"
}
