package puzzle

// The metrics, which are the ways to count an answer.
const (
	Steps  = "steps"  // each moves one piece one cell
	Slides = "slides" // each is a run of steps by one piece in one direction
	Moves  = "moves"  // each is a run of steps by one piece, round corners too
)

// Continues reports whether a metric counts a move as part of the one before it.
func (m Move) Continues(before Move, metric string) bool {
	return m.Piece == before.Piece && (metric == Moves || metric == Slides && m.Dir == before.Dir)
}

// Length counts some moves in a metric.
func Length(moves []Move, metric string) (length int) {
	for i, m := range moves {
		switch {
		case metric == Steps:
			length += m.Count
		case i == 0 || !m.Continues(moves[i-1], metric):
			length++
		}
	}
	return length
}
