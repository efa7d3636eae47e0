package jobs

type Attachment struct{ TenantID, Name string }

type Converter interface {
	Enqueue(tenantID string, a Attachment)
}

func Convert(c Converter, tenantID, name string) {
	c.Enqueue(tenantID, Attachment{Name: name}) // quiet
}
