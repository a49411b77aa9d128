package judge

import (
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// line is a line of a text of answers.
type line struct {
	text.Line
	given string // before it was cleaned; a comment has this alone
	fault *puzzle.Error

	// entry caches what the line was last read as, since each splitter reads it again.
	entry    *entry
	entryKey cacheKey
}

// cacheKey is all that decides what a line is read as: the puzzle, and how many lines are
// left for a board.
type cacheKey struct {
	reader *Reader
	room   int
}

// blank reports whether the line is empty, or a spreadsheet's empty row.
func (l *line) blank() bool {
	return strings.TrimLeft(l.shown(), " \t,;\"\u00a0\ufeff") == ""
}

// shown is the line's text, or its comment.
func (l *line) shown() string {
	if l.Text == "" {
		return l.given
	}
	return l.Text
}

// linesOf gives every line of a decoded text, since an empty one can be an answer.
func linesOf(answers string) (lines []line) {
	answers = strings.ReplaceAll(strings.ReplaceAll(answers, "\r\n", "\n"), "\r", "\n")
	lines = make([]line, 0, min(strings.Count(answers, "\n"), mostLines)+1)
	src := text.NewSource(strings.NewReader(answers))
	for given := range strings.Lines(answers) {
		l := line{Line: text.Line{Number: len(lines) + 1}, given: strings.TrimSuffix(given, "\n")}
		if next, _ := src.Peek(0); next.Number == l.Number {
			l.Line = *next
			src.Take(1)
		}
		if len(l.given) > text.MaxText || len(lines) == mostLines {
			return append(lines, line{Line: text.Line{Number: l.Number}, fault: tooLong(&l)})
		}
		lines = append(lines, l)
	}
	if err := src.Err(); err != nil {
		return []line{{fault: notText(err)}}
	}
	return withoutJSON(lines)
}

// span is some of a line's text.
type span struct {
	line *line
	at   int
	text string
}

func (s span) fail(sentence string, args ...any) *puzzle.Error {
	return message.AsError(s.line.FailAt(s.at, sentence, args...))
}

// unreadable quotes the text as the sentence's first argument.
func (s span) unreadable(sentence string, args ...any) *puzzle.Error {
	err := s.fail(sentence, append([]any{message.Quote(s.text)}, args...)...)
	err.Code = puzzle.CodeUnreadableAnswer
	return err
}

// fail gives an error about the whole line.
func (l *line) fail(code puzzle.Code, sentence string, args ...any) *puzzle.Error {
	return &puzzle.Error{Code: code, Line: l.Number, Message: message.Text(sentence, args...)}
}

func tooLong(l *line) *puzzle.Error {
	return l.fail(puzzle.CodeLongAnswer, "The answer is past the limit of {} moves, {} words, {} lines, or {} MiB on a line.",
		mostMoves, mostWords, mostLines, text.MaxText>>20)
}

func notText(err error) *puzzle.Error {
	return &puzzle.Error{Code: puzzle.CodeUnreadableAnswer, Line: message.AsError(err).Line, Message: "The answer is not plain text."}
}
