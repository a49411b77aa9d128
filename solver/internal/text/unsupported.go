package text

import "strings"

// unsupported is the format of what Valet recognises only to refuse it, once: a line
// past the limit, JSON and PDDL.
func unsupported[P any](b *Block) Match[P] {
	refuse := func(lines int, sentence string, args ...any) Match[P] {
		return Reading[P]{Err: b.Line(0).Fail(sentence, args...)}.As("", lines)
	}
	switch line := b.Line(0); {
	case line.TooLong:
		return refuse(1, "This line is longer than the limit of {} MiB.", MaxText>>20)
	case strings.HasPrefix(line.Trimmed(), "(define"):
		return refuse(bracketed(b), "This is PDDL, which Valet does not read; write the board as a grid.")
	case opensJSON(b):
		return refuse(bracketed(b), "This is JSON, which Valet does not read; write the board as a grid, or its cars as a table.")
	}
	return Match[P]{}
}

// opensJSON looks for an object's first name, perhaps inside some lists.
func opensJSON(b *Block) bool {
	const deepest, openers = 4, " \t[{"
	var head string
	for i := 0; i < deepest && strings.Trim(head, openers) == ""; i++ {
		head += b.Line(i).Text
	}
	name := strings.TrimLeft(head, openers)
	return strings.Contains(head[:len(head)-len(name)], "{") && strings.Contains(name, ":")
}

// bracketed counts the lines up to the one that closes the first bracket.
func bracketed(b *Block) (lines int) {
	for depth := 0; (lines == 0 || depth > 0) && b.Line(lines).Number > 0; lines++ {
		for _, pair := range [...]string{"()", "[]", "{}"} {
			depth += strings.Count(b.Line(lines).Text, pair[:1]) - strings.Count(b.Line(lines).Text, pair[1:])
		}
	}
	return lines
}
