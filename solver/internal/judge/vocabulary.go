package judge

import "strings"

// vocabulary is a set of words in small letters.
type vocabulary map[string]bool

func vocabularyOf(words string) vocabulary {
	v := vocabulary{}
	for w := range strings.FieldsSeq(words) {
		v[w] = true
	}
	return v
}

func (v vocabulary) has(w word) bool { return v[w.lower] }

// The K grid's course is taught in Indonesian, so its few words are here too.
var (
	// joining words may stand anywhere among moves, and mean nothing.
	joining = vocabularyOf(`move moves moved moving slide slides slid shift push drive go goes went swap with
		car vehicle truck piece block tile tiles blocks blank name id dir direction action count distance amount
		to towards the by for then and next finally times step steps space spaces cell cells square squares
		unit units place places position positions pindah geser ke langkah`)
	// scenery may stand among moves too, but is prose on other lines.
	scenery = vocabularyOf("red empty first start goal exit found info")
	// titles name an answer.
	titles = vocabularyOf("solution path plan answer sequence result output route solusi")
	// tallies name its length.
	tallies = vocabularyOf("moves steps slides actions count length")
	// units follow a length.
	units = vocabularyOf("move moves step steps slide slides")
	// statistics may follow the moves on a line, each with its value.
	statistics = vocabularyOf("cost depth nodes time heuristic score f g h")
	// ordinals number the moves.
	ordinals = vocabularyOf("step move")
	// headings number the puzzles.
	headings = vocabularyOf("case puzzle board test problem game level lot instance scenario input")
	// abbreviations are prose, though other words of their length may be moves.
	abbreviations = vocabularyOf("ok ms ns µs kb mb gb")
	// particles are no moves in a sentence, even if the lot has a car i or A.
	particles = vocabularyOf("an as in is us")
	// vague directions are those that Valet cannot play.
	vague = vocabularyOf("forward forwards backward backwards back reverse sideways diagonal undo")
)

var numerals = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// directions are their spellings. A word comes before its initial.
var directions = []struct{ spelling, dir string }{
	{"upwards", "n"}, {"downwards", "s"}, {"up", "n"}, {"down", "s"}, {"left", "w"}, {"right", "e"},
	{"north", "n"}, {"south", "s"}, {"west", "w"}, {"east", "e"},
	{"atas", "n"}, {"bawah", "s"}, {"kiri", "w"}, {"kanan", "e"},
	{"↑", "n"}, {"↓", "s"}, {"←", "w"}, {"→", "e"}, {"⬆", "n"}, {"⬇", "s"}, {"⬅", "w"}, {"➡", "e"},
	{"^", "n"}, {"v", "s"}, {"<", "w"}, {">", "e"},
	{"u", "n"}, {"d", "s"}, {"l", "w"}, {"r", "e"},
	{"n", "n"}, {"s", "s"}, {"w", "w"}, {"e", "e"},
}

// cutDirection reads the direction that s begins with. Where moves name no
// piece, n, s, w and e are none, or "end" and "rules" would be moves.
func (r *Reader) cutDirection(s string) (dir, rest string) {
	spellings := directions
	if !r.Named {
		spellings = directions[:len(directions)-4]
	}
	for _, d := range spellings {
		if n := len(d.spelling); len(s) >= n && s[0]|0x20 == d.spelling[0]|0x20 && strings.EqualFold(s[:n], d.spelling) {
			return d.dir, s[n:]
		}
	}
	return "", s
}

func (r *Reader) isDirection(s string) bool {
	dir, rest := r.cutDirection(s)
	return dir != "" && rest == ""
}
