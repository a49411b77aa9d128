package parking

import (
	"math/rand/v2"
	"slices"

	"valet/solver/internal/puzzle"
)

// below is a random number under n, quicker than rand.IntN and even enough.
func below(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }

// walk slides cars at random until the target can drive out, or it has made
// so many tries. Since every slide can be undone it cannot go wrong for good,
// and it finds the way out of nearly every lot, though by a very long plan.
func (m *model) walk(budget *puzzle.Budget, random *rand.PCG, tries int) plan {
	const batch, workPerTry = 64, 35
	b := m.newBoard()
	wanted := make([]bool, m.cells)
	for _, cell := range m.swept(slide{0, m.start[0], uint8(m.goal)}) {
		wanted[cell] = true
	}
	inTheWay := func(car, position int) bool {
		return slices.ContainsFunc(m.tracks[car].covered(position), func(cell int32) bool { return wanted[cell] })
	}
	var p plan
	for ; tries > 0 && budget.Spend(batch*workPerTry); tries -= batch {
		for range batch {
			choice := below(random, 2*len(m.tracks))
			car, way := choice/2, choice%2*2-1
			from, to := int(b.at[car]), b.limit(car, way)
			if to == from {
				continue
			}
			if car == 0 && to == m.goal {
				return append(p, slide{0, uint8(from), uint8(to)})
			}
			// Mostly go all the way: that leaves the most room to others.
			if random.Uint64()&3 == 0 {
				to -= way * below(random, way*(to-from))
			}
			// Mostly keep out of the target's way, which makes walks five times shorter.
			if car != 0 && inTheWay(car, to) && !inTheWay(car, from) && random.Uint64()&7 != 0 {
				continue
			}
			b.place(car, to)
			budget.Spend(2 * (way*(to-from) + m.tracks[car].length))
			if n := len(p) - 1; n >= 0 && int(p[n].car) == car {
				from, p = int(p[n].from), p[:n]
			}
			if from != to {
				p = append(p, slide{uint8(car), uint8(from), uint8(to)})
			}
		}
	}
	return nil
}
