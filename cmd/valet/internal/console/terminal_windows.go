package console

import (
	"os"
	"syscall"
)

// EndOfInput is what a person types to end standard input.
const EndOfInput = "Ctrl-Z and Enter"

var setConsoleMode = syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")

// isTerminal asks for the console's mode, since os.SameFile cannot tell a console from NUL.
func isTerminal(file *os.File) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) == nil
}

// enableEscapes asks a console to obey escape sequences, and reports whether file is one that will.
func enableEscapes(file *os.File) bool {
	const processedOutput, virtualTerminalProcessing = 0x1, 0x4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) != nil {
		return false
	}
	done, _, _ := setConsoleMode.Call(file.Fd(), uintptr(mode|processedOutput|virtualTerminalProcessing))
	return done != 0
}
