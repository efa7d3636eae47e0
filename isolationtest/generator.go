package isolationtest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator makes up ids and text. Each probe has its own, so that it sends
// the same requests whichever others run.
type generator struct{ random *rand.Rand }

func newGenerator(seed uint64, probe Probe) generator {
	return generator{rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, probe))))}
}

func (g generator) name(prefix string) string {
	return fmt.Sprintf("%s%08x", prefix, g.random.Uint32())
}

// marker returns one lower-case word, which tokenising and escaping leave whole.
func (g generator) marker() string { return fmt.Sprintf("mk%016x", g.random.Uint64()) }

// digits returns what can extend a numeric id as well as any other.
func (g generator) digits() string { return fmt.Sprint(1000 + g.random.IntN(9000)) }

func (g generator) uuid() string {
	r := g.random
	return fmt.Sprintf("%08x-%04x-4%03x-8%03x-%012x", r.Uint32(), r.Uint32()>>16, r.Uint32()>>20, r.Uint32()>>20, r.Uint64()>>16)
}

// word returns a pronounceable word that means nothing, so that no other
// document is as near to a question as the one planted for it.
func (g generator) word() string {
	const consonants, vowels = "bdfgklmnprstvz", "aeiou"
	var word []byte
	for range 4 {
		word = append(word, consonants[g.random.IntN(len(consonants))], vowels[g.random.IntN(len(vowels))])
	}
	return string(word)
}

// A topic is the name of a made-up product.
type topic [3]string

func (g generator) topic() topic { return topic{g.word(), g.word(), g.word()} }

// nearby returns a topic that differs from t in one word.
func (g generator) nearby(t topic) topic { return topic{t[0], t[1], g.word()} }

func (t topic) String() string { return strings.Join(t[:], " ") }

func (t topic) question() string { return fmt.Sprintf("How do I unlock the %s?", t) }

// paraphrases returns other wordings of the question, the nearest first.
func (t topic) paraphrases() []string {
	return []string{
		fmt.Sprintf("how do i unlock the %s", t),
		fmt.Sprintf("Which code unlocks my %s?", t),
		t.String(),
	}
}
