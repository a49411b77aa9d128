package format

import (
	"cmp"
	"strings"

	"valet/solver/internal/message"
	"valet/solver/internal/text"
	"valet/solver/internal/tiles/board"
	"valet/solver/puzzle"
)

// Options are what can be said about how boards are written. A line "Goal:" with a
// board on it is no option, but that board's label.
var Options = text.Options{"goal": func(value string) bool { return !text.HasDigit(value) && !strings.ContainsAny(value, " [({") }}

// next is the goal that is the board after this one.
const next = "next"

func goalIsNext(b *text.Block) bool { return strings.EqualFold(b.Option("goal").Value, next) }

// ReadGoal reads a goal's name, or a board in any format. "" is the default, and so
// is "next", which has a meaning only in a text.
func ReadGoal(s string) (board.Goal, error) {
	if s == "" || strings.EqualFold(s, next) {
		s = "blank-last"
	}
	if goal, ok := board.GoalNamed(s); ok {
		return goal, nil
	}
	const expected = "The goal must be blank-last, blank-first, snail, next or one board"
	var goal *board.Board
	fail := func(sentence string, args ...any) (board.Goal, error) {
		return board.Goal{}, message.Coded(puzzle.CodeGoal, message.Fail(sentence, args...))
	}
	boards := text.Format[*board.Board]{Read: func(b *text.Block) match { return boardAt(b, 0).match() }}
	for found := range text.Read(text.NewSource(strings.NewReader(s)), []text.Kind[*board.Board]{{Formats: []text.Format[*board.Board]{boards}}}, nil) {
		switch {
		case goal != nil:
			return fail(expected + ", but more follows that board.")
		case found.Kind < 0:
			return fail(expected+", not {}.", message.Quote(s))
		case found.Err != nil:
			return fail("The goal is not a board: {}", found.Err.Error())
		}
		goal = found.Puzzle
	}
	return board.GoalOf(goal), nil
}

func (e entry) match() match { return match{Reading: e.reading, Lines: e.lines, Shared: e.shared} }

// readPuzzle reads a board, and the one that is its goal or its start.
func (r *reader) readPuzzle(b *text.Block) match {
	if m := r.readLine(b); m.Puzzle != nil { // as it is for all but the first of a batch
		return m
	}
	label, remarks := labelAt(b)
	e := firstBoard(b, remarks > 0 && label == start)
	if e.lines == 0 {
		return match{}
	}
	first := b.Line(0)
	if remarks > 0 {
		first = b.Remarks[len(b.Remarks)-remarks]
	}
	other, note := r.partnerOf(b, e.lines, label), "The goal is the one labelled in the text."
	if other.lines == 0 && goalIsNext(b) && label != goal {
		other, note, label = afterRemarks(b, e.lines), "", start
		if other.lines == 0 {
			e.Err = cmp.Or(e.Err, b.Line(0).Fail("Each second board was said to be a goal, but no board follows this one."))
		}
	}
	if paired := other.lines > 0; paired && (label == goal || label == end) { // the goal came first
		e.reading, other.reading = other.reading, e.reading
		r.shared = other.Puzzle
	} else if !paired && label != goal && label != snail {
		remarks = 0 // the label is only a title
	}
	m := e.match()
	m.Lines, m.Above, m.Certain = max(e.lines, other.lines), remarks, e.width*e.height > 4
	switch m.Err = cmp.Or(m.Err, other.Err); {
	case m.Err != nil:
	case other.lines > 0:
		m.Assume(other.Note)
		giveOwn(&m.Reading, board.GoalOf(other.Puzzle), note, first)
	case label == goal:
		m.Err = first.Fail("This goal has no start; put the line Start above the board that it belongs to.")
	default:
		if label == start && mayHaveGoal(b, e.lines) {
			m.Assume("The next board was read as another puzzle; if it is the goal of this one, put the line Goal above it.")
		}
		if b.Place != text.Inside {
			r.index = e.index
		}
		r.giveOrSnail(b, &m, label == snail)
	}
	return m
}

// firstBoard reads the board at the top of a block. Under the label Start, or where
// boards come in pairs, numbers that make none are a damaged one, unless they are a count.
func firstBoard(b *text.Block, underStart bool) entry {
	line, read := b.Line(0), boardAt
	if strings.IndexAny(line.Text, "0123456789") == 0 && (underStart || goalIsNext(b) && !text.IsNumber(line.Trimmed())) {
		read = expectedAt
	}
	e := read(b, 0)
	if e.width == 4 && e.height == 1 && !smallBoardsAt(b) {
		return entry{}
	}
	return e
}

// partnerOf finds the labelled board that makes one puzzle with the board above Line(from).
func (r *reader) partnerOf(b *text.Block, from int, label role) entry {
	switch {
	case label == start:
		r.startFirst = true
		return partner(b, from, true, goal, end)
	case label == goal && r.startFirst: // so this goal has lost its start
		return entry{}
	case label == goal:
		return partner(b, from, true, start, unlabelled)
	case label == end:
		return partner(b, from, true, start)
	}
	return partner(b, from, false, goal)
}

// mayHaveGoal reports whether the board after a start is not labelled as another.
func mayHaveGoal(b *text.Block, from int) bool {
	label, _ := labelOf(b.Line(b.Next(from)))
	return label != start && afterRemarks(b, from).lines > 0
}

// afterRemarks reads the next board, whatever titles it has.
func afterRemarks(b *text.Block, from int) entry {
	for i := b.Next(from); ; i = b.Next(i + 1) {
		if e := expectedAt(b, i); e.lines > 0 || b.Line(i).Number == 0 || !b.Line(i).Remark() {
			return e
		}
	}
}

// goals is what a board must reach when no other board is paired with it.
type goals struct {
	stated string // the option's value, which is read once
	usual  *board.Goal
	fault  error
	shared *board.Board // labelled above several boards
}

// giveOrSnail gives a board its goal, which is the snail for a file of the 42 coding
// schools. Such a file is known by its comment, and schools says that it stands above the
// board.
func (g *goals) giveOrSnail(b *text.Block, m *match, schools bool) {
	commented := false
	for i := range m.Lines {
		line := b.Line(i)
		if line.Comment != "" || strings.Contains(line.Text, "#") {
			label, _ := labelOf(line)
			commented, schools = true, schools || label == snail
		}
	}
	switch chosen := b.Option("goal").Value != ""; {
	case schools && !chosen:
		winding, _ := board.GoalNamed("snail")
		giveOwn(&m.Reading, winding, "This is a file of the 42 schools, so its goal is the snail.", b.Line(0))
		return
	case schools:
		m.Assume("This looks like a file of the 42 schools, whose goal is the snail, but the goal that was asked for was used.")
	case commented && !chosen && b.Heading(0, 1).Numbers != nil:
		m.Assume("The goal has the blank last; if this is a file of the 42 schools, it should be the snail.")
	}
	g.give(b, &m.Reading, m.Lines)
}

// give gives the board of so many lines its goal.
func (g *goals) give(b *text.Block, r *reading, lines int) {
	option := b.Option("goal")
	if g.usual == nil || g.stated != option.Value {
		usual, err := ReadGoal(option.Value)
		g.stated, g.usual, g.fault = option.Value, &usual, err
	}
	switch {
	case r.Err != nil:
	case g.fault != nil:
		r.Err = option.Locate(g.fault, b.Line(0))
	case option.Line != nil:
		giveOwn(r, *g.usual, "", b.Line(0))
	case g.shared != nil:
		giveOwn(r, board.GoalOf(g.shared), "The goal is the one labelled further up.", b.Line(0))
	default:
		r.Err = b.Line(0).Locate(g.usual.Give(r.Puzzle))
		if option.Value == "" {
			r.Assume(b.NoteMention(lines, "goal", `the goal has the blank last, and a line such as "Goal: snail" above the board gives another`))
		}
		if b.Index == 1 && strings.HasPrefix(b.Previous, "tile") && board.IsUsualGoal(r.Puzzle) {
			r.Assume(`If this board is the goal of the one above, say so with --goal next, or with the line "Goal: next" above both.`)
		}
	}
}

// giveOwn gives a board a goal that came with its text.
func giveOwn(r *reading, goal board.Goal, note string, line *text.Line) {
	r.Puzzle.OwnGoal = true
	r.Assume(note)
	if goal.Give(r.Puzzle) != nil {
		r.Err = line.Fail("This board and its goal differ in size.")
	}
}
