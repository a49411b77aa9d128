package beam

import "valet/solver/internal/tiles/board"

// trail is a path in a fixed size: its latest moves, and where the rest are kept.
type trail struct {
	dirs    uint64 // two bits each, the latest lowest
	earlier int32
}

// trails keeps the full stretches of many paths, which share their beginnings.
type trails []trail

const stretch = 32 // moves

func (t trail) lastDirection() board.Direction { return board.Direction(t.dirs & 3) }

// extend adds a move to a trail of the given length.
func (kept *trails) extend(t trail, length int, w board.Direction) trail {
	if length%stretch == 0 && length > 0 {
		*kept = append(*kept, t)
		t.earlier = int32(len(*kept) - 1)
	}
	t.dirs = t.dirs<<2 | uint64(w)
	return t
}

// path spells out a trail of the given length.
func (kept *trails) path(t trail, length int) []board.Direction {
	path := make([]board.Direction, length)
	for i := length - 1; i >= 0; i-- {
		path[i], t.dirs = t.lastDirection(), t.dirs>>2
		if i%stretch == 0 && i > 0 {
			t = (*kept)[t.earlier]
		}
	}
	return path
}
