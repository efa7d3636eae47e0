// Package charts searches patients' charts.
package charts

import (
	"context"
	"net/http"

	"example.com/declared/iam"
	"example.com/declared/vendors/llm"
	"example.com/declared/vendors/vec"
)

type Service struct {
	conn *vec.Conn
	gate iam.Gate
}

func (s Service) Named(ctx context.Context, clinicID string, v []float32) {
	s.conn.Near(ctx, clinicID, v, nil)                                   // proved
	s.conn.Near(ctx, "charts", v, map[string]any{"clinic_id": clinicID}) // proved
	s.conn.Near(ctx, "charts", v, map[string]any{"kind": "x-ray"})       // want "\\(retrieval\\)"
}

func (s Service) Typed(ctx context.Context, r iam.Realm, v []float32) {
	s.conn.Near(ctx, "charts-"+string(r), v, nil) // proved
}

func (s Service) Accessor(ctx context.Context, b iam.Badge, v []float32) {
	s.conn.Near(ctx, b.Issuer(), v, nil) // proved
}

func (s Service) Guarded(r *http.Request, clinicID string, v []float32) {
	id := r.PathValue("patient")
	if s.gate.Permit(r.Context(), id) != nil {
		return
	}
	s.conn.Near(r.Context(), "charts", v, map[string]any{"patient_id": id}) // proved
}

func (s Service) ChosenByModel(ctx context.Context, call llm.Call, v []float32) {
	s.conn.Near(ctx, call.Arg("clinic_id"), v, nil) // want "\\(untrusted\\)"
}

func (s Service) ModelChoiceCompared(ctx context.Context, b iam.Badge, call llm.Call, v []float32) {
	asked := call.Arg("clinic_id")
	if asked != b.Issuer() {
		return
	}
	s.conn.Near(ctx, asked, v, nil) // proved
}

func (s Service) AccessorOfStruct(ctx context.Context, b iam.Badge, v []float32) {
	s.conn.Near(ctx, b.Holder().ClinicID, v, nil)                                  // proved
	s.conn.Near(ctx, "charts", v, map[string]any{"language": b.Holder().Language}) // want "\\(retrieval\\)"
}
