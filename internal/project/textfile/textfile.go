// Package textfile reads text as editors on any system save it.
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// ErrBinary is the error for data that is not text in a known encoding.
var ErrBinary = errors.New("not a text file; save it as UTF-8")

// Decode returns the text as UTF-8 with Unix line ends, plain spaces and no
// byte-order mark. Lines keep their numbers.
func Decode(data []byte) (string, error) {
	text := string(data)
	if order := wideOrder(data); order != nil {
		if len(data)%2 != 0 {
			return "", ErrBinary
		}
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		text = string(utf16.Decode(units))
	} else if !utf8.Valid(data) {
		text = latin1(bytes.TrimPrefix(data, []byte("\ufeff")))
	}
	text = strings.TrimRight(text, "\x00\x1a")
	if strings.Contains(text, "\x00") {
		return "", ErrBinary
	}
	// Files that were joined carry a mark at the start of each part.
	for _, swap := range [][2]string{{"\ufeff", ""}, {"\r\r\n", "\n"}, {"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return text, nil
}

// wideOrder returns the byte order of UTF-16 data, or nil for other data.
func wideOrder(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

// latin1 reads a legacy code page. Which one matters little: syntax is ASCII in all.
func latin1(data []byte) string {
	runes := make([]rune, len(data))
	for i, b := range data {
		runes[i] = rune(b)
	}
	return string(runes)
}
