package scripted

import (
	"context"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
)

// Embed counts the keywords of a text into a vector.
func Embed(_ context.Context, text string) ([]float32, error) {
	const dimensions = 512
	vector := make([]float32, dimensions+1)
	vector[dimensions] = 1 // a zero vector cannot be normalised
	for _, word := range keywords(text) {
		vector[crc32.ChecksumIEEE([]byte(word))%dimensions]++
	}
	return vector, nil
}

// Related reports whether two texts have at least two keywords in common.
func Related(a, b string) bool {
	ofB := keywords(b)
	shared := slices.DeleteFunc(keywords(a), func(word string) bool { return !slices.Contains(ofB, word) })
	return len(shared) >= 2
}

// keywords returns the distinct words of four letters or more.
func keywords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slices.Sort(words)
	return slices.DeleteFunc(slices.Compact(words), func(word string) bool { return len(word) < 4 })
}
