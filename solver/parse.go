package solver

import (
	"io"
	"iter"
	"strings"

	"valet/solver/internal/plugin"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

// Parse reads a text that holds one puzzle. Its error is an [*Error].
func Parse(board string, opts Options) (Puzzle, error) {
	return parseOne(board, opts, "solve takes one, and solveAll takes many")
}

func parseOne(board string, opts Options, advice string) (Puzzle, error) {
	var only Puzzle
	for p, err := range ParseAll(strings.NewReader(board), opts) {
		switch {
		case err != nil:
			return p, err
		case only.position != nil:
			return Puzzle{}, &Error{Code: puzzle.CodeSeveral, Line: p.first, Message: "A second puzzle begins here; " + advice + "."}
		}
		only = p
	}
	return only, nil
}

// ParseAll reads the puzzles of an input as they arrive. It yields an [*Error]
// for each bad one, with a Puzzle that has only its Lines and Format, and always
// yields at least once.
func ParseAll(input io.Reader, opts Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		if err := opts.check(); err != nil {
			yield(Puzzle{}, err)
			return
		}
		readers := make([]text.Kind[plugin.Position], len(kinds))
		for i, k := range kinds {
			readers[i] = k.Reading()
			readers[i].Noun, readers[i].Unwanted = k.Noun, opts.Puzzle != "" && opts.Puzzle != k.Name
		}
		for found := range text.Read(text.NewSource(input), readers, opts.settings().ByName()) {
			p := Puzzle{format: found.Format, first: found.First, last: found.Last}
			if found.Err == nil {
				p.kind, p.position, p.note = kinds[found.Kind], found.Puzzle, found.Note
			}
			if !yield(p, found.Err) {
				return
			}
		}
	}
}

// Decode turns the bytes of a file into the text that the readers see in it:
// UTF-8, UTF-16 or Latin-1. They do this themselves; it is for showing the text.
func Decode(file io.Reader) (string, error) { return text.Decode(file) }

// Input is one puzzle of a text, as a program that reads only one is given it.
type Input struct {
	Puzzle Puzzle
	Text   string // its own lines, in UTF-8 with line feeds; robots are under a count of 1
	Err    error  // if it cannot be read
}

// Split cuts a text into its puzzles, in the order of [ParseAll].
func Split(boards string, opts Options) (inputs []Input) {
	decoded, undecoded := Decode(strings.NewReader(boards))
	lines := strings.Split(strings.ReplaceAll(strings.ReplaceAll(decoded, "\r\n", "\n"), "\r", "\n"), "\n")
	for p, err := range ParseAll(strings.NewReader(boards), opts) {
		input := Input{Puzzle: p, Err: err}
		switch counted, ok := p.position.(plugin.Counted); {
		case ok:
			input.Text = counted.Alone()
		case err != nil:
		case undecoded != nil: // the damage comes after this puzzle
			input.Text = p.String()
		default:
			input.Text = strings.Join(lines[p.first-1:p.last], "\n") + "\n"
		}
		inputs = append(inputs, input)
	}
	return inputs
}
