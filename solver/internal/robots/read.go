package robots

import (
	"cmp"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/plugin"
	"valet/solver/internal/text"
	"valet/solver/puzzle"
)

const formatName = "robot programme"

// read reads a case, and the number of cases if that stands before it. Its
// signature is the numbers up to the first robot's heading.
func read(b *text.Block) (m text.Match[plugin.Position]) {
	first := b.Line(0)
	r := reader{cursor: cursor{b: b, offset: first.Label()}}
	if _, word := first.WordFrom(r.offset); !text.IsNumber(word) && b.Previous != formatName {
		return m
	}
	count, after := r.numbersAhead()
	expected := count >= 4 && b.Paragraph(0, 1) > 1 || b.Previous == formatName
	switch labelled := r.offset > 0; {
	case labelled && len(strings.Fields(first.Text[r.offset:])) < 2: // a title, such as "Level: 3"
		return m
	case count >= caseNumbers && after.letterIn("NESW") >= 0:
	case labelled, first.Remark():
		return m
	case resembles(first, count, after), expected && recordAhead(r.cursor):
	default:
		return m
	}
	b.Commit()
	if count > caseNumbers || text.IsNumber(first.Trimmed()) && !r.atCase() {
		m.Cases, _ = text.Number(r.next().text)
		if m.Cases > 1 && !r.midLine() { // the count is then no one case's
			m.Shared = b.Next(1)
		}
	}
	m.Reading = r.floor()
	for !r.lost && r.midLine() {
		m.More = append(m.More, r.floor())
	}
	m.Lines, m.Oversize = r.index+1, r.oversize
	m.Shared = min(m.Shared, r.index)
	return m
}

// resembles looks for numbers and then a lone heading or action, or for the
// short lines of a programme with something else in the heading's place.
func resembles(first *text.Line, count int, after word) bool {
	switch {
	case count < 3:
		return false
	case after.letterIn("NESWLRF") >= 0: // which, at the start of its line, may be a name
		first, _ := after.line.WordFrom(0)
		return after.offset > first
	}
	words := strings.Fields(after.line.Text)
	return count >= caseNumbers && len(strings.Fields(first.Text)) <= 2 && len(words) == 3 &&
		text.IsLetter(words[2][0]) && !strings.EqualFold(words[2], "x") && words[2] == after.text
}

// reader reads cases. It keeps the first fault of each, and reads on where it
// can, so that the next case is found.
type reader struct {
	cursor
	last  word // the last word read
	fault error
	lost  bool // the words no longer fit the format

	oversize bool // the next case lies too far ahead to be found
}

// recordAhead reports whether a heading or an action comes soon enough for the
// next words to be a case, if perhaps a damaged one.
func recordAhead(ahead cursor) bool {
	var before word
	for range 2 * caseNumbers {
		w := ahead.next()
		if w.letterIn("NESWLRF") >= 0 && w.line == before.line && text.IsNumber(before.text) {
			return true
		}
		before = w
	}
	return false
}

func (r *reader) floor() text.Reading[plugin.Position] {
	r.fault, r.lost = nil, false
	r.last = word{line: r.b.Line(r.index)}
	f := &Floor{width: r.number("the floor's width", 1, MaxSide), height: r.number("the floor's height", 1, MaxSide)}
	robots, orders := r.number("the number of robots", 1, MaxRobots), r.number("the number of orders", 0, MaxOrders)
	r.lost = r.fault != nil
	standing := map[puzzle.Cell]int{}
	for len(f.robots) < robots && r.atRecord("robot", len(f.robots), robots) {
		x, y := r.number("X on this floor", 1, f.width), r.number("Y on this floor", 1, f.height)
		next := robot{puzzle.Cell{Row: f.height - y, Col: x - 1}, r.letter("a heading (N, E, S or W)", "NESW")}
		if other, taken := standing[next.Cell]; taken {
			r.note(r.last.line.Fail("Robot {} starts on the same cell as robot {}.", len(f.robots)+1, other))
		}
		f.robots = append(f.robots, next)
		standing[next.Cell] = len(f.robots)
	}
	for len(f.orders) < orders && r.atRecord("order", len(f.orders), orders) {
		f.orders = append(f.orders, order{
			robot:  r.number("a robot's number in this case", 1, robots) - 1,
			action: "LRF"[r.letter("an action (L, R or F)", "LRF")],
			repeat: r.number("the repeat count", 0, MaxSide),
		})
	}
	if !r.lost {
		if numbers, after := r.numbersAhead(); numbers == 1 && after.letterIn("LRF") >= 0 {
			r.lose(after.line.Fail("This order is one more than the {} that the case announces.", orders))
		}
	}
	if r.lost {
		r.findNextCase()
	}
	return text.Reading[plugin.Position]{Format: formatName, Puzzle: f, Err: r.fault}
}

// atRecord reports whether a robot or an order can be read next.
func (r *reader) atRecord(what string, done, announced int) bool {
	if r.lost {
		return false
	}
	ahead := r.cursor
	if ahead.next().text == "" || r.atCase() {
		r.lose(r.last.line.Fail("The case ends here, after {} of the {} that it announces.", done, message.Count(announced, what)))
	}
	return !r.lost
}

// findNextCase skips to the last line before one that opens a case, or before the
// first gap that is followed by something other than a robot or an order.
func (r *reader) findNextCase() {
	for i := r.index + 1; r.b.Line(i).Number > 0; i++ {
		line, ahead := r.b.Line(i), cursor{b: r.b, index: i}
		numbers, after := ahead.numbersAhead()
		leftoverRecord := numbers <= 2 && after.letterIn("NESWLRF") >= 0
		if ahead.atCase() || line.Blank() && !leftoverRecord {
			return
		}
		r.index = i
	}
	r.oversize = true // or the text has ended, and then there is nothing more to skip
}

func (r *reader) note(err error) { r.fault = cmp.Or(r.fault, err) }

func (r *reader) lose(err error) {
	r.note(err)
	r.lost = true
}

// expect reads a word, which must pass the test.
func (r *reader) expect(what string, test func(word) bool) bool {
	if r.lost {
		return false
	}
	// A record that is cut short does not borrow from beyond an empty line.
	before := r.cursor
	switch w := r.next(); {
	case w.text == "" || r.last.letterIn("LRF") >= 0 && r.last.offset > 0 && r.index > before.index+1:
		r.lose(r.last.line.Fail("The text ends here, where {} should follow.", what))
	case !test(w):
		r.lose(w.fail("Expected {}, but found {}; check the numbers of robots and orders too.", what, message.Quote(w.text)))
	default:
		r.last = w
		return true
	}
	r.cursor = before // the word may begin the next case
	return false
}

func (r *reader) number(what string, least, most int) (n int) {
	isNumber := func(w word) (ok bool) {
		n, ok = text.Number(w.text)
		return ok
	}
	if r.expect(what, isNumber) && (n < least || n > most) {
		r.note(r.last.fail("{} is out of range: {} must be at least {} and at most {}.", message.Quote(r.last.text), what, least, most))
	}
	return n
}

func (r *reader) letter(what, letters string) int {
	r.expect(what, func(w word) bool { return w.letterIn(letters) >= 0 })
	return max(r.last.letterIn(letters), 0)
}
