// Package message builds sentences and errors for people, without package fmt. It may
// use puzzle alone.
package message

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"valet/solver/puzzle"
)

// Fail returns an error that belongs to no line. Its arguments are Text's.
func Fail(sentence string, args ...any) error {
	return &puzzle.Error{Message: Text(sentence, args...)}
}

// Coded gives an error its code.
func Coded(code puzzle.Code, err error) error {
	coded := *AsError(err)
	coded.Code = code
	return &coded
}

// AsError finds the Error in err, or makes one of it.
func AsError(err error) *puzzle.Error {
	if known, ok := errors.AsType[*puzzle.Error](err); ok {
		return known
	}
	return &puzzle.Error{Message: err.Error()}
}

// Text fills each {} of a sentence with the next argument, an int or a string.
func Text(sentence string, args ...any) string {
	var out []byte
	for _, arg := range args {
		before, after, _ := strings.Cut(sentence, "{}")
		out, sentence = append(out, before...), after
		switch arg := arg.(type) {
		case int:
			out = strconv.AppendInt(out, int64(arg), 10)
		case string:
			out = append(out, arg...)
		default:
			panic("message.Text takes ints and strings")
		}
	}
	return string(out) + sentence
}

// Quote makes a user's text safe and short enough to stand in a message.
func Quote(text string) string {
	const longest = 24
	out, count := `"`, 0
	for _, r := range text {
		count++
		if count > longest {
			return out + `…"`
		}
		if unicode.IsGraphic(r) {
			out += string(r)
		} else {
			out += "<U+" + strings.ToUpper(strconv.FormatInt(int64(r)|1<<24, 16)[3:]) + ">"
		}
	}
	return out + `"`
}

// Count writes a number with its noun: "1 car", "2 cars".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List joins names as a sentence does: "B, C and D".
func List(names []string) string { return join(names, " and ") }

// Choice joins alternatives: "B, C or D".
func Choice(names []string) string { return join(names, " or ") }

func join(names []string, conjunction string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + conjunction + names[last]
}

// NotFound is ErrNotFound with a sentence of its own.
type NotFound string

func (e NotFound) Error() string { return string(e) }

// Unwrap returns ErrNotFound.
func (NotFound) Unwrap() error { return puzzle.ErrNotFound }

// Sentence fills each {} with the next piece's name, and keeps the names apart from the words.
func Sentence(words string, pieces ...string) puzzle.Sentence {
	var parts []string
	for _, piece := range pieces {
		before, after, _ := strings.Cut(words, "{}")
		parts, words = append(parts, before, piece), after
	}
	parts = append(parts, words)
	return puzzle.Sentence{Text: strings.Join(parts, ""), Parts: parts}
}
