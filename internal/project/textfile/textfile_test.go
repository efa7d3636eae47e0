package textfile

import (
	"errors"
	"testing"
)

func TestDecode(t *testing.T) {
	const want = "a é\nb\n"
	for name, data := range map[string]string{
		"plain":               want,
		"CRLF":                "a é\r\nb\r\n",
		"CR":                  "a é\rb\r",
		"byte-order mark":     "\ufeff" + want,
		"no-break space":      "a\u00a0é\nb\n",
		"end-of-file mark":    want + "\x1a",
		"Latin-1":             "a \xe9\nb\n",
		"UTF-16LE":            "\xff\xfea\x00 \x00\xe9\x00\r\x00\n\x00b\x00\n\x00",
		"UTF-16BE":            "\xfe\xff\x00a\x00 \x00\xe9\x00\n\x00b\x00\n",
		"UTF-16 with no mark": "a\x00 \x00\xe9\x00\n\x00b\x00\n\x00",
	} {
		if got, err := Decode([]byte(data)); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
	for _, data := range []string{"PK\x03\x04\x00\x00rest", "\xff\xfea"} {
		if _, err := Decode([]byte(data)); !errors.Is(err, ErrBinary) {
			t.Errorf("%q: got %v, want ErrBinary", data, err)
		}
	}
}
