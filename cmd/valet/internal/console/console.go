// Package console is the command's standard streams, and the ways in which it
// speaks to a person on standard error. It uses no other package of Valet.
package console

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

// Console is the standard streams, or a test's stand-ins for them.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Terminal bool // Err is one, so it can show progress
}

// Standard is the console of this process.
func Standard() Console {
	return Console{os.Stdin, os.Stdout, os.Stderr, os.Getenv("TERM") != "dumb" && enableEscapes(os.Stderr)}
}

// Interactive reports whether a person types the standard input.
func (c Console) Interactive() bool {
	file, ok := c.In.(*os.File)
	return ok && c.Terminal && isTerminal(file)
}

// Complain writes one line to standard error.
func (c Console) Complain(format string, args ...any) {
	_, _ = fmt.Fprintln(c.Err, "valet: "+Printable(fmt.Sprintf(format, args...)))
}

// Progress replaces the last line of a terminal, and "" clears it.
func (c Console) Progress(line string) {
	if c.Terminal {
		_, _ = io.WriteString(c.Err, "\r\x1b[K"+line)
	}
}

// Quote shows the start of some output on standard error, indented under a title.
func (c Console) Quote(title, output string) {
	if output == "" {
		c.Complain("%s nothing", title)
		return
	}
	c.Complain("%s:", title)
	_, _ = io.WriteString(c.Err, Indented(output))
}

// Indented is the start of some output, made printable and indented.
func Indented(output string) (text string) {
	const mostLines, widest = 30, 200
	lines := strings.SplitN(strings.TrimSuffix(output, "\n"), "\n", mostLines+1)
	for i, line := range lines {
		switch {
		case i == mostLines:
			line = "…"
		case len(line) > widest:
			line = line[:widest] + "…"
		}
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", " ")
		text += "    " + cmp.Or(Printable(line), "(an empty line)") + "\n"
	}
	return text
}

// Printable replaces control characters, so that the user's text, such as a file's name,
// cannot act on a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
