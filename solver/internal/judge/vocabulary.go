package judge

import "strings"

// vocabulary is a set of words in small letters. Each set is one bit, so that a
// word is looked up only once, when it is lexed.
type vocabulary uint32

var (
	vocabulariesOf = map[string]vocabulary{}
	nextVocabulary = vocabulary(1)
)

func vocabularyOf(words string) (v vocabulary) {
	v, nextVocabulary = nextVocabulary, nextVocabulary<<1
	for w := range strings.FieldsSeq(words) {
		vocabulariesOf[w] |= v
	}
	return v
}

// has reports whether a word is in the vocabulary, which may be a union such as joining|modifiers.
func (v vocabulary) has(w word) bool { return v&w.in != 0 }

// The K grid comes from a course that is taught in Indonesian, so a few words of that are
// here too.
var (
	// joining words may stand anywhere among moves, and mean nothing.
	joining = vocabularyOf(`move moves moved moving slide slides slid shift push drive go goes went swap with
		car vehicle truck piece block tile tiles blocks blank gap name id dir direction action count distance amount
		to towards the by for then and next finally times step steps space spaces cell cells square squares
		unit units place places positions pindah geser ke langkah`)
	// modifiers may stand among moves too, as in "red car", but are prose on other lines.
	modifiers = vocabularyOf("red empty first start goal exit found info position")
	// noMoves may open a list of moves, as the move that led to the start.
	noMoves = vocabularyOf("none null root")
	// answerLabels name an answer.
	answerLabels = vocabularyOf("solution path plan answer sequence result output route solusi")
	// countLabels name its length.
	countLabels = vocabularyOf("moves steps slides actions count length")
	// lengthLabels bring in a length on the line of the moves.
	lengthLabels = vocabularyOf("in length total")
	// units follow a length.
	units = vocabularyOf("move moves step steps slide slides")
	// statistics may follow the moves on a line, each with its value.
	statistics = vocabularyOf("cost depth nodes time heuristic score f g h")
	// ordinals number the moves.
	ordinals = vocabularyOf("step move turn")
	// headings number the puzzles.
	headings = vocabularyOf("case puzzle board test problem game level lot instance scenario input run trial")
	// plainWords are prose, though they are short or might be damaged moves.
	plainWords = vocabularyOf("solved of ok ms ns µs kb mb gb")
	// shortWords are prose, although "in" could be car i going north.
	shortWords = vocabularyOf("an as in is us")
	// unplayable directions are those that Valet recognises as directions, but cannot play.
	unplayable = vocabularyOf("forward forwards backward backwards back reverse sideways diagonal undo")
)

var numerals = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

type spelling struct{ text, dir string }

// spellings are those of the directions, by their first byte in small letters. A
// word comes before its initial.
var spellings = func() (by [256][]spelling) {
	for dir, texts := range map[string]string{
		"n": "upwards upward up northward north atas ↑ ⬆ ^ u n",
		"s": "downwards downward down southward south bawah ↓ ⬇ v d s",
		"w": "leftwards leftward left westward west kiri ← ⬅ < l w",
		"e": "rightwards rightward right eastward east kanan → ➡ > r e",
	} {
		for text := range strings.FieldsSeq(texts) {
			by[text[0]|0x20] = append(by[text[0]|0x20], spelling{text, dir})
		}
	}
	return by
}()

// cutDirection reads the direction that s begins with. Where moves name no
// piece, n, s, w and e are none, or "end" and "rules" would be moves.
func (r *Reader) cutDirection(s string) (dir, rest string) {
	if s == "" {
		return "", s
	}
	for _, d := range spellings[s[0]|0x20] {
		if n := min(len(d.text), len(s)); strings.EqualFold(s[:n], d.text) && (r.Named || d.text != d.dir) {
			return d.dir, s[n:]
		}
	}
	return "", s
}

func (r *Reader) isDirection(s string) bool {
	dir, rest := r.cutDirection(s)
	return dir != "" && rest == ""
}
