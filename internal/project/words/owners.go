package words

import "slices"

// IsGroup reports whether a word usually names a group of people, as a tenant is, though it names other things as well.
func IsGroup(word string) bool {
	const nouns set = " account team project company customer business merchant shop site realm school clinic "
	return nouns.has(word)
}

// IsMembership reports whether a table, by its name, says who belongs to what a word names.
func IsMembership(table, word string) bool {
	const nouns set = " member membership user collaborator "
	const fillers set = " role has to "
	parts := slices.Clone(Split(table))
	for i, part := range parts {
		parts[i] = Singular(part)
	}
	isOther := func(part string) bool {
		return !nouns.has(part) && !fillers.has(part) && !slices.Contains(Split(word), part)
	}
	isPeople := slices.Equal(parts, []string{"user"})
	return nouns.any(parts) && !isPeople && !slices.ContainsFunc(parts, isOther)
}

// MayNameOwner reports whether a noun can name what rows belong to. An attribute
// cannot, nor can a word that stands for something else in each table.
func MayNameOwner(noun string) bool {
	const attributes set = " id uuid name key type kind version status state time timestamp date day code slug email provider "
	const relations set = " parent source target entity object resource reference ref external correlation request trace "
	return !attributes.has(noun) && !relations.has(noun)
}

// IsAuthorship reports whether a column says who did something to a row, as created_by and reviewer_id do.
func IsAuthorship(column string) bool {
	return slices.ContainsFunc(Split(column), func(part string) bool { return part == "by" || IsPersonsRole(part) })
}

// IsPersonsRole reports whether a noun says what someone did to a row, as creator does.
func IsPersonsRole(noun string) bool {
	return IsPerson(noun) && !IsGroup(noun) && !IsUser(noun) && noun != "owner"
}

// IsUser reports whether a word is the plain one for a person, or for a person's id.
func IsUser(word string) bool { return word == "user" || word == "uid" }

// PeopleTables holds the usual names of the table of people.
var PeopleTables = []string{"users", "user", "people", "persons"}

// IsPeople reports whether a table has one of those.
func IsPeople(table string) bool { return slices.Contains(PeopleTables, table) }
