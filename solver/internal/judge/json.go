package judge

import (
	"cmp"
	"strings"

	"valet/solver/internal/text"
)

// withoutJSON puts one line, with its answer, in place of each of Valet's own
// results, however their JSON is laid out.
func withoutJSON(lines []line) (plain []line) {
	var o object
	next := 0 // the first line that is neither copied nor replaced
	for i := range lines {
		for rest := lines[i].given; rest != ""; {
			var closed bool
			rest, closed = o.scan(rest, i)
			if answer, ok := o.answer(); closed && ok {
				plain = append(plain, lines[min(next, o.first):o.first]...)
				plain = append(plain, line{Line: text.Line{Number: lines[o.first].Number, Text: answer}})
				next = i + 1
			}
		}
	}
	if plain == nil {
		return lines
	}
	return append(plain, lines[next:]...)
}

// object is an outermost JSON object, as far as it has been scanned.
type object struct {
	first, depth int // the index of its first line, and how many braces are open
	key          string
	strings      map[string]string // its own members whose values are strings
}

// scan reads on past the next brace or string of line i, and reports whether
// that closed the object.
func (o *object) scan(s string, i int) (rest string, closed bool) {
	at := strings.IndexAny(s, `{}"`)
	if at < 0 {
		return "", false
	}
	switch rest = s[at+1:]; s[at] {
	case '{':
		if o.depth == 0 {
			o.first, o.strings = i, map[string]string{}
		}
		o.depth++
	case '}':
		closed, o.depth = o.depth == 1, max(o.depth-1, 0)
	default:
		var value string
		value, rest = cutString(rest)
		if strings.HasPrefix(strings.TrimSpace(rest), ":") {
			o.key = value
		} else if o.depth == 1 {
			o.strings[o.key] = value
		}
	}
	return rest, closed
}

// cutString cuts at the quote that ends a string.
func cutString(s string) (value, rest string) {
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '"':
			return s[:i], s[i+1:]
		}
	}
	return s, ""
}

// answer is what the object says, if it is a result.
func (o *object) answer() (answer string, ok bool) {
	status := o.strings["status"]
	if phrases[status] == doubtful {
		return status, true
	}
	answer, ok = o.strings["text"]
	return cmp.Or(strings.ReplaceAll(answer, `\n`, " "), "[]"), ok && status != ""
}
