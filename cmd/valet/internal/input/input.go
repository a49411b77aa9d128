// Package input opens the files that the command is given: text, pictures of
// lots, folders and standard input.
package input

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"

	"valet/cmd/valet/internal/console"
	"valet/solver"
)

// mostBytes is the limit on a file that is read whole.
const mostBytes = 16 << 20

// Files opens files by name, where "-" is standard input.
type Files struct {
	console.Console
	Options     *solver.Options
	HidesBoards bool          // a board that is read from a picture is not shown on standard error
	corners     []image.Point // of the grid in each picture, or nil
}

// Names are the files given, or else standard input.
func (in *Files) Names(operands []string) []string {
	if len(operands) > 0 {
		return operands
	}
	if in.Interactive() {
		in.Complain("paste a board, then press %s; or see valet --help", console.EndOfInput)
	}
	return []string{"-"}
}

// Expand gives the paths of a folder's files, and the names of the folders in
// it, but for hidden ones. Any other name stands for itself.
func Expand(name string) (files, folders []string, err error) {
	entries, err := os.ReadDir(name)
	if err != nil || name == "-" {
		return []string{name}, nil, nil
	}
	for _, entry := range entries {
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			folders = append(folders, entry.Name())
		default:
			files = append(files, filepath.Join(name, entry.Name()))
		}
	}
	if len(files) == 0 {
		return nil, folders, fmt.Errorf("the folder %s has no files", name)
	}
	return files, folders, nil
}

func (in *Files) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(in.In), nil
	}
	return os.Open(name)
}

// Read gives the whole of a file.
func (in *Files) Read(ctx context.Context, name string) (string, error) {
	file, err := in.open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAll(name, untilDone{ctx, file})
}

// ReadPuzzles gives the whole of what [Files.Puzzles] does.
func (in *Files) ReadPuzzles(ctx context.Context, name string) (string, error) {
	file, err := in.Puzzles(ctx, name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAll(name, file)
}

func readAll(name string, file io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(file, mostBytes+1))
	if len(text) > mostBytes {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, mostBytes>>20)
	}
	return string(text), err
}

// Puzzles gives the text of a file, or of the board in a picture. The text ends if
// the user interrupts.
func (in *Files) Puzzles(ctx context.Context, name string) (io.ReadCloser, error) {
	file, err := in.open(name)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReader(&untilEnd{in: untilDone{ctx, file}})
	if isPicture(buffered) {
		defer file.Close()
		board, err := in.picture(ctx, name, buffered)
		return io.NopCloser(strings.NewReader(board)), err
	}
	return struct {
		io.Reader
		io.Closer
	}{buffered, file}, nil
}

// untilEnd is an input that stays ended. A terminal would wait to be ended a second time.
type untilEnd struct {
	in  io.Reader
	err error
}

func (u *untilEnd) Read(buffer []byte) (n int, err error) {
	if u.err == nil {
		n, u.err = u.in.Read(buffer)
	}
	return n, u.err
}

// untilDone is an input that ends when the user interrupts, even in mid-read.
type untilDone struct {
	ctx context.Context
	in  io.Reader
}

func (u untilDone) Read(buffer []byte) (int, error) {
	type outcome struct {
		n   int
		err error
	}
	if err := u.ctx.Err(); err != nil {
		return 0, context.Cause(u.ctx)
	}
	done := make(chan outcome, 1)
	go func() { // if abandoned it keeps the buffer, which nothing reads after an error
		n, err := u.in.Read(buffer)
		done <- outcome{n, err}
	}()
	select {
	case read := <-done:
		return read.n, read.err
	case <-u.ctx.Done():
		return 0, context.Cause(u.ctx)
	}
}
