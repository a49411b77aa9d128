//go:build !windows

package console

import "os"

// EndOfInput is what a person types to end standard input.
const EndOfInput = "Ctrl-D"

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && !os.SameFile(info, null)
}

// enableEscapes reports whether file is a terminal that obeys escape sequences, as these do unasked.
func enableEscapes(file *os.File) bool { return isTerminal(file) }
