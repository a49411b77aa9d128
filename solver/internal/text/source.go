// Package text finds the puzzles in a text. A [Source] turns bytes into lines,
// [Read] walks over them and sets titles and comments aside, and each [Format]
// parses the [Block] of lines that has its signature. docs/formats.md states the
// rules. The package may use puzzle and message, and knows no puzzle.
package text

import (
	"errors"
	"io"
	"strings"

	"valet/solver/internal/message"
)

// MaxText is the most bytes that one line, or one puzzle, may take.
const MaxText = 4 << 20

// Source is a text as a stream of cleaned lines, with room to look ahead.
// Comments and Markdown fences arrive with an empty Text, and a run of empty
// lines as one.
type Source struct {
	in       io.Reader
	buffer   []byte // nil until the encoding is known
	unsplit  string // read, but not yet cut into lines
	ended    bool
	fault    error // why it ended early
	number   int   // of the last line cut
	afterCR  bool  // so a LF that comes next is not a line of its own
	afterGap bool
	overlong bool // the rest of a refused line is still to be skipped

	spare      []Line // allocated together, and not yet used
	ahead      []*Line
	head       int // ahead[:head] is taken
	aheadBytes int
}

// NewSource reads lines from in, in any usual encoding and line ending.
func NewSource(in io.Reader) *Source { return &Source{in: in} }

// noLine stands for the lines past the end. Its Number is 0.
var noLine = &Line{hasCells: true}

// Peek returns the line that comes after i others, without taking it. It looks
// no further than MaxText bytes ahead.
func (s *Source) Peek(i int) (*Line, bool) {
	for s.head+i >= len(s.ahead) {
		if s.full() || !s.readLine() {
			return noLine, false
		}
	}
	return s.ahead[s.head+i], true
}

func (s *Source) full() bool { return s.aheadBytes > MaxText }

// gapHasArrived reports whether an empty line comes soon in what has been read already.
func (s *Source) gapHasArrived() bool {
	soon := s.unsplit[:min(len(s.unsplit), 1<<10)]
	return strings.Contains(soon, "\n\n") || strings.Contains(soon, "\n\r\n")
}

// Take takes n lines that have been peeked at.
func (s *Source) Take(n int) {
	for _, line := range s.ahead[s.head : s.head+n] {
		s.aheadBytes -= line.cost()
	}
	s.head += n
	if 2*s.head >= len(s.ahead) {
		s.ahead, s.head = s.ahead[:copy(s.ahead, s.ahead[s.head:])], 0
	}
}

// Err says why the lines ended before the input did, if they have.
func (s *Source) Err() error { return s.fault }

// cutShort reports whether every line before such a fault has been taken.
func (s *Source) cutShort() bool { return s.fault != nil && s.unsplit == "" && s.head == len(s.ahead) }

func (s *Source) readLine() bool {
	for {
		raw, ok := s.cutLine()
		if !ok {
			return false
		}
		s.number++
		if len(s.spare) == 0 {
			s.spare = make([]Line, 32)
		}
		line := &s.spare[0]
		line.fill(raw, s.number, s.last())
		if line.empty() && s.afterGap {
			continue
		}
		s.afterGap, s.spare = line.empty(), s.spare[1:]
		s.ahead, s.aheadBytes = append(s.ahead, line), s.aheadBytes+line.cost()
		return true
	}
}

// last is the line that was read last, unless it has been taken.
func (s *Source) last() *Line {
	if s.head == len(s.ahead) {
		return noLine
	}
	return s.ahead[len(s.ahead)-1]
}

// cutLine returns the next line as it was given. Of a line past MaxText it
// returns just enough to show that, without waiting for its end.
func (s *Source) cutLine() (string, bool) {
	var start []byte // of a line that spans several reads
	for s.unsplit != "" || s.fill() {
		if s.afterCR {
			s.unsplit, s.afterCR = strings.TrimPrefix(s.unsplit, "\n"), false
		}
		end := lineEnd(s.unsplit)
		part, whole := s.unsplit[:end], end < len(s.unsplit)
		s.afterCR = whole && s.unsplit[end] == '\r'
		s.unsplit = s.unsplit[min(end+1, len(s.unsplit)):]
		switch {
		case s.overlong:
			s.overlong = !whole
		case whole && start == nil:
			return part, true
		default:
			start = append(start, part...)
			if whole || len(start) > MaxText {
				s.overlong = !whole
				return string(start), true
			}
		}
	}
	return string(start), len(start) > 0 && s.fault == nil
}

// lineEnd is the offset of the first CR or LF, or else the text's length.
func lineEnd(text string) int {
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' {
			return i
		}
	}
	return len(text)
}

// fill reads more text, and reports whether there was any.
func (s *Source) fill() bool {
	if s.buffer == nil {
		s.in, s.buffer = fromAnyEncoding(s.in), make([]byte, 1<<10)
	}
	for !s.ended {
		n, err := s.in.Read(s.buffer)
		s.ended = err != nil
		if !isText(s.buffer[:n], s.number == 0) {
			s.ended, s.fault = true, notText(s.number+1)
			return false
		}
		if err != nil && !errors.Is(err, io.EOF) {
			s.fault = message.Fail("The input could not be read: {}.", err.Error())
		}
		s.unsplit = string(s.buffer[:n])
		if n == len(s.buffer) && n < 1<<16 {
			s.buffer = make([]byte, 4*n) // one board needs little, and a batch reads faster in bulk
		}
		if n > 0 {
			return true
		}
	}
	return false
}
