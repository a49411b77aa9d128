package format

import (
	"slices"
	"strings"

	"valet/solver/internal/text"
	"valet/solver/internal/tiles/board"
)

// item is a tile as it was written.
type item struct {
	text   string
	number int // 0 for the blank, -1 for what is no tile
	line   *text.Line
	offset int
}

func (it item) isWord() bool { return it.number < 0 && text.Wordy(it.text) }

// draft is the rows of one board, before they are checked. Any separator parts
// two tiles, and brackets and slashes part rows, so it reads words, not cells.
type draft struct {
	items []item
	ends  []int // where each row ends in items
	depth int   // brackets still open
}

func (d *draft) row(i int) []item {
	if i == 0 {
		return d.items[:d.ends[0]]
	}
	return d.items[d.ends[i-1]:d.ends[i]]
}

// width is the length that most rows have.
func (d *draft) width() int {
	return text.Commonest(len(d.ends), func(i int) int { return len(d.row(i)) })
}

// cutRows makes rows of one width out of a single one.
func (d *draft) cutRows(width int) {
	d.ends = nil
	for end := width; end <= len(d.items); end += width {
		d.ends = append(d.ends, end)
	}
}

func (d *draft) has(number int) bool {
	return slices.ContainsFunc(d.items, func(it item) bool { return it.number == number })
}

// different counts the different tiles. Numbers too high for any board all count.
func (d *draft) different() (n int) {
	var seen [mostTiles + 1]bool
	for _, it := range d.items {
		if tile := min(it.number, mostTiles); tile >= 0 && !seen[tile] {
			seen[tile], n = tile < mostTiles, n+1
		}
	}
	return n
}

// mostlyDifferent is the signature of a board: its numbers do not repeat, as
// those of other puzzles do.
func (d *draft) mostlyDifferent() bool { return 3*d.different() >= 2*len(d.items) }

func tileNumber(s string) int {
	if n, ok := text.Number(s); ok {
		return n
	}
	if slices.Contains([]string{"x", "X", "_", "__", "-", "--", "-1", ".", "*", "b", "B", "None", "null"}, s) {
		return 0
	}
	return -1
}

// mostlyTiles reports whether items are tiles, but for the odd slip. A word and
// a few numbers, such as a date or a total, are not.
func mostlyTiles(items []item) bool {
	unknown, numbers := 0, 0
	for _, it := range items {
		if it.number < 0 {
			unknown++
		} else if text.IsDigit(it.text[0]) {
			numbers++
		}
	}
	return numbers > 0 && 3*unknown <= len(items) && (len(items) >= 8 || !items[0].isWord())
}

// endRow closes the row being read. A row of one word is compact digits.
func (d *draft) endRow() {
	start := 0
	if len(d.ends) > 0 {
		start = d.ends[len(d.ends)-1]
	}
	if word := d.items[start:]; len(word) == 1 && len(word[0].text) <= maxCompact && text.HasDigit(word[0].text) {
		d.items = appendCompact(d.items[:start], word[0])
	}
	if len(d.items) > start {
		d.ends = append(d.ends, len(d.items))
	}
}

func appendCompact(items []item, word item) []item {
	for i := range len(word.text) {
		items = append(items, item{word.text[i : i+1], tileNumber(word.text[i : i+1]), word.line, word.offset + i})
	}
	return items
}

// maxCompact is the longest word read as a tile to a character. No such board
// has over ten tiles, but a longer one deserves to hear why.
const maxCompact = 16

const mostTiles = board.MaxSide * board.MaxSide

var endsWord = func() (ends [256]bool) {
	for _, c := range "[](){}/|'#" + text.Separators {
		ends[c] = true
	}
	return ends
}()

// addLine adds the rows of one line, between any label and any comment. Slashes
// and brackets end a row, and so does the line's end unless a bracket is open.
func (d *draft) addLine(line *text.Line) {
	const mostExtras = 40 // words beside a board
	s := line.Text
	d.items = slices.Grow(d.items, min((len(s)+1)/2, mostTiles))
	for at := line.Label(); at < len(s) && len(d.items) <= mostTiles+mostExtras; at++ {
		switch c := s[at]; {
		case !endsWord[c]:
			start := at
			for at+1 < len(s) && !endsWord[s[at+1]] {
				at++
			}
			d.items = append(d.items, item{s[start : at+1], tileNumber(s[start : at+1]), line, start})
		case c == '[', c == '(', c == '{':
			d.depth++
			d.endRow()
		case c == ']', c == ')', c == '}':
			d.depth = max(d.depth-1, 0)
			d.endRow()
		case c == '#' && !isNumbered(s[at:]), strings.HasPrefix(s[at:], "//"):
			at = len(s)
		case c == '/':
			d.endRow()
		}
	}
	if d.depth == 0 {
		d.endRow()
	}
}

// isNumbered reports whether a # begins such as "#3: 1 2 …", and not a comment.
func isNumbered(s string) bool { return len(s) > len("#3 1 2 3 4 5 6 7") && text.IsDigit(s[1]) }

// addStatement adds Line(from), and those after it up to the closing of its
// brackets, and returns the index past them. Brackets that never close end with
// the first line that does not lead on to another row.
func (d *draft) addStatement(b *text.Block, from int) (end int) {
	const deepest, mostLines = 3, mostTiles + 3*board.MaxSide
	for end = from; b.Line(end).Number > 0 && d.depth <= deepest && end < from+mostLines; end++ {
		if d.addLine(b.Line(end)); d.depth == 0 {
			return end + 1
		}
	}
	*d = draft{}
	for end = from; strings.HasSuffix(b.Line(end).Text, "],") && end < from+board.MaxSide; end++ {
		d.addLine(b.Line(end))
	}
	d.addLine(b.Line(end))
	d.endRow()
	return end + text.CountTrue(b.Line(end).Number > 0)
}

// rowOf reads a line as a row of a grid, without any remark after its tiles.
func rowOf(line *text.Line) (d draft) {
	d.addLine(line)
	d.endRow()
	if label := line.Label(); label > 0 && !strings.ContainsAny(strings.Trim(line.Text[label:], text.Separators), text.Separators) {
		return draft{} // such as "Moves: 25"
	}
	if words := slices.IndexFunc(d.items, item.isWord); words > 1 && (words == d.ends[0] || d.items[len(d.items)-1].number < 0) {
		d.items, d.ends = d.items[:words], []int{words}
	}
	return d
}
