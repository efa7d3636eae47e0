package charts

import "context"

func (s Service) Excluded(ctx context.Context, clinicID string, v []float32) {
	s.conn.Near(ctx, "charts", v, nil) // quiet
}
