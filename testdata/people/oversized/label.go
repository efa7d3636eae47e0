package oversized

type View struct{ Open, Done, Late, Mine, Starred, Shared, Draft, Pinned, Muted bool }

// Each flag doubles the size of the label.
func (v View) label(text string) string {
	if v.Open {
		text = "open(" + text + ")"
	}
	if v.Done {
		text = "done(" + text + ")"
	}
	if v.Late {
		text = "late(" + text + ")"
	}
	if v.Mine {
		text = "mine(" + text + ")"
	}
	if v.Starred {
		text = "starred(" + text + ")"
	}
	if v.Shared {
		text = "shared(" + text + ")"
	}
	if v.Draft {
		text = "draft(" + text + ")"
	}
	if v.Pinned {
		text = "pinned(" + text + ")"
	}
	if v.Muted {
		text = "muted(" + text + ")"
	}
	return text
}
