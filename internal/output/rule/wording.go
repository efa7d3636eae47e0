package rule

import (
	"cmp"
	"strings"
	"unicode"
)

// Printable returns the defect with the user's text in it cut to fit one line.
func (d Defect) Printable() Defect {
	for _, text := range []*string{&d.Subject, &d.Column, &d.Tenant, &d.Value, &d.Instead, &d.Via} {
		const maxRunes = 60
		runes := []rune(strings.Join(strings.FieldsFunc(*text, func(r rune) bool { return !unicode.IsPrint(r) }), " "))
		if len(runes) > maxRunes {
			runes = append(runes[:maxRunes], []rune("...")...)
		}
		*text = string(runes)
	}
	return d
}

// Access names the access, as in "query on documents in Store.List".
func (d Defect) Access() string {
	text := d.Action
	if d.Subject != "" {
		text += " on " + d.Subject
	}
	if d.Via != "" && d.Via != d.Subject {
		text += " through " + d.Via
	}
	return text
}

// Although returns the clause that names the tenant which the code could have used, or "".
func (d Defect) Although() string {
	if d.Tenant == "" {
		return ""
	}
	return " although " + d.Tenant + " is available"
}

// Add returns the advice to add something to a part of the access.
func (d Defect) Add(what, part string) string {
	if d.InCallee && d.Via != "" {
		return "pass the tenant to " + d.Via + " and add " + what + " to " + part
	}
	return "add " + what + " to " + part
}

// Named returns a noun followed by the name of the value at fault, if it has one.
func (d Defect) Named(noun string) string {
	if d.Value == "" || d.Value == noun {
		return "the " + noun
	}
	return noun + " " + d.Value
}

// Unscoped words the defects that the rules about stores have in common.
// remedy says where the tenant belongs in this kind of store.
func (d Defect) Unscoped(remedy string) string {
	access := d.Access()
	switch d.Kind {
	case Escaped:
		return access + " has " + d.Column + " in only some of its alternatives; make it restrict every one"
	case IDOnly:
		if d.ByParent {
			return access + " selects by " + cmp.Or(d.Value, "an id") + " alone" + d.Although() + "; check the owner of the parent row, or join to it"
		}
		return access + " selects by " + cmp.Or(d.Value, "an id") + " alone" + d.Although() + "; " + d.Add(d.Column, remedy) + ", or check the owner"
	case LocalKey:
		return access + " looks up one row by " + d.Value + ", which is unique only together with " + d.Column + "; add that to " + remedy
	case Swapped:
		return access + " compares " + d.Column + " with " + cmp.Or(d.Value, "another value") + ", and another column with the tenant; put the arguments in order"
	case Untagged:
		return access + " does not set " + d.Column + d.Although() + "; store it with the data"
	case Overwritable:
		return access + " lets " + cmp.Or(d.Value, "other metadata") + " overwrite " + d.Column + "; set it after merging"
	case Takeover:
		return access + " can overwrite another tenant's row; put " + d.Column + " in the conflict key or in the update's condition"
	case Unproved:
		return access + " is not proved to be restricted by " + d.Column + "; add it to " + remedy + " or allow it with a reason"
	case UnprovedID:
		return access + " selects by " + cmp.Or(d.Value, "an id") + ", whose owner is not proved; add " + d.Column + " to " + remedy + " or allow it with a reason"
	}
	return access + " is not restricted by " + d.Column + d.Although() + "; " + d.Add("it", remedy)
}
