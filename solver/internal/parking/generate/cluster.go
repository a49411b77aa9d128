package generate

import (
	"bytes"
	"math/bits"
	"math/rand/v2"
	"slices"

	"valet/solver/internal/parking/lot"
	"valet/solver/internal/parking/model"
	"valet/solver/internal/search"
)

// cluster is all the states that a lot's cars can reach with the target still
// in. Every slide can be undone, so one breadth-first search backwards from the
// states that are a slide from the exit gives the length of each: a retrograde
// analysis. It uses no engine, so a seed's lot does not change when they do.
//
// A cluster keeps its tables from one lot to the next.
type cluster struct {
	*model.Model
	budget *search.Budget
	mobile []mobileCar
	tracks []int32 // holds those of the mobile cars

	// A record is a state, and then a bit for each cell that is taken. The exit
	// counts as taken. The first record is the lot's own.
	records []uint8
	stride  int
	hashes  []uint64 // by state: the sum of each car's position times its weight
	slots   []int32  // a state's number plus one, by its hash

	slides  []int32  // by state: the length of its shortest answer, or 0 if it has none
	movers  []carSet // by state: the cars that move in every shortest answer
	ranking []int32  // the states that have an answer, the easiest first

	scratch []uint8
	next    []neighbour
}

// carSet has a bit for each of the first 64 cars.
type carSet = uint64

// mobileCar has the exit added to each end of its track, to stop it there. So at
// position p it is between track[p] and track[p+span].
type mobileCar struct {
	car, span int
	track     []int32
}

// neighbour is the state that a car's slide leads to.
type neighbour struct{ car, state int32 }

var weights = func() (weights [lot.MaxCars]uint64) {
	random := rand.NewPCG(1, 1)
	for car := range weights {
		weights[car] = random.Uint64()
	}
	return weights
}()

// bytesPerState is the most that the tables take for each state of a model.
func bytesPerState(m *model.Model) int { return len(m.Tracks) + m.Cells/8 + 1 + 8 + 8*4 + 4 + 8 + 4 }

func (c *cluster) size() int { return len(c.hashes) }

func (c *cluster) record(number int32) []uint8 { return c.records[int(number)*c.stride:][:c.stride] }

// hardest is the most slides that any state takes, or 0 if there is no way out.
func (c *cluster) hardest() int {
	if len(c.ranking) == 0 {
		return 0
	}
	return int(c.slides[c.ranking[len(c.ranking)-1]])
}

// taking lists the states that take so many slides.
func (c *cluster) taking(slides int) []int32 {
	first := func(slides int) int {
		i, _ := slices.BinarySearchFunc(c.ranking, slides, func(number int32, slides int) int { return int(c.slides[number]) - slides })
		return i
	}
	return c.ranking[first(slides):first(slides+1)]
}

func taken(cells []uint8, cell int32) uint8 { return cells[cell>>3] >> (cell & 7) & 1 }

func flip(cells []uint8, cell int32) { cells[cell>>3] ^= 1 << (cell & 7) }

// begin makes a model's start the only state. Only the given cars will move.
func (c *cluster) begin(m *model.Model, mobile []int) {
	exit := int32(m.Cells - 1)
	c.Model, c.mobile, c.tracks, c.stride = m, c.mobile[:0], c.tracks[:0], len(m.Tracks)+m.Cells/8+1
	for _, car := range mobile {
		first := len(c.tracks)
		c.tracks = append(append(append(c.tracks, exit), m.Tracks[car].Cells...), exit)
		c.mobile = append(c.mobile, mobileCar{car, m.Tracks[car].Length + 1, c.tracks[first:]})
	}
	c.records = append(append(c.records[:0], m.Start...), make([]uint8, m.Cells/8+1)...)
	c.hashes, c.ranking = append(c.hashes[:0], 0), c.ranking[:0]
	flip(c.records[len(m.Tracks):], exit)
	for car, position := range m.Start {
		for _, cell := range m.Tracks[car].Covered(int(position)) {
			flip(c.records[len(m.Tracks):], cell)
		}
	}
	c.rehash(1 << 10)
}

// explore lists and ranks the states of a model, unless they are more than most
// or the budget runs out.
func (c *cluster) explore(m *model.Model, mobile []int, most int) (complete bool) {
	c.begin(m, mobile)
	for number := int32(0); int(number) < c.size(); number++ {
		if c.size() > most || c.budget.Stopped() {
			return false
		}
		c.neighbours(number, 1) // single steps reach all that slides do
		if c.wayIsClear(number) {
			c.ranking = append(c.ranking, number)
		}
	}
	c.rank()
	return !c.budget.Stopped()
}

// rank searches back from the states that take one slide.
func (c *cluster) rank() {
	c.slides = append(c.slides[:0], make([]int32, c.size())...)
	c.movers = append(c.movers[:0], make([]carSet, c.size())...)
	for _, number := range c.ranking {
		c.slides[number], c.movers[number] = 1, 1
	}
	for i := 0; i < len(c.ranking) && !c.budget.Stopped(); i++ {
		number := c.ranking[i]
		for _, next := range c.neighbours(number, lot.MaxSide) {
			slides, movers := c.slides[number]+1, c.movers[number]|1<<next.car
			switch c.slides[next.state] {
			case 0:
				c.slides[next.state], c.movers[next.state], c.ranking = slides, movers, append(c.ranking, next.state)
			case slides:
				c.movers[next.state] &= movers
			}
		}
	}
}

// wayIsClear reports whether the target can drive out.
func (c *cluster) wayIsClear(number int32) bool {
	record, dir := c.record(number), c.Direction()
	for position := int(record[0]) + dir; position != c.Goal; position += dir {
		if taken(record[len(c.Tracks):], c.Tracks[0].Entered(position, dir)) != 0 {
			return false
		}
	}
	return true
}

// neighbours lists the states that are one slide, of at most so many steps, from
// a state, and adds those that are new. The list lasts until the next call.
func (c *cluster) neighbours(number int32, steps int) []neighbour {
	const workPerCar, workPerMove = 4, 30
	record := c.record(number)
	cells := record[len(c.Tracks):]
	c.next, c.scratch = c.next[:0], append(c.scratch[:0], record[:len(c.Tracks)]...)
	for cars := range slices.Chunk(c.mobile, 32) {
		// Most ways are shut, and it is quicker to find which without a branch.
		var shut uint64
		for i := range cars {
			car := &cars[i]
			at := int(record[car.car])
			shut |= uint64(taken(cells, car.track[at])|taken(cells, car.track[at+car.span])<<1) << (2 * i & 63)
		}
		for open := ^shut & (1<<(2*len(cars)) - 1); open != 0; open &= open - 1 {
			side := bits.TrailingZeros64(open)
			car, dir := &cars[side/2], side%2*2-1
			from, front := int(record[car.car]), side%2*car.span
			for to := from + dir; ; to += dir {
				c.scratch[car.car] = uint8(to)
				hash := c.hashes[number] + uint64(to-from)*weights[car.car]
				slot := c.slot(hash)
				state := *slot - 1
				if state < 0 {
					state = int32(c.size())
					*slot = state + 1
					c.add(cells, car, from, to, hash)
				}
				c.next = append(c.next, neighbour{int32(car.car), state})
				if to == from+steps*dir || taken(cells, car.track[to+front]) != 0 {
					break
				}
			}
			c.scratch[car.car] = uint8(from)
		}
	}
	c.budget.Spend(workPerCar*len(c.mobile) + workPerMove*len(c.next))
	return c.next
}

// slot is where the state in c.scratch is, or belongs.
func (c *cluster) slot(hash uint64) *int32 {
	for i := hash >> 32; ; i++ {
		slot := &c.slots[i&uint64(len(c.slots)-1)]
		if *slot == 0 || c.hashes[*slot-1] == hash && bytes.Equal(c.record(*slot - 1)[:len(c.scratch)], c.scratch) {
			return slot
		}
	}
}

// add records the state in c.scratch, given the cells taken before a car slid.
func (c *cluster) add(cells []uint8, car *mobileCar, from, to int, hash uint64) {
	c.records, c.hashes = append(append(c.records, c.scratch...), cells...), append(c.hashes, hash)
	cells = c.records[len(c.records)-len(cells):]
	for at := min(from, to); at < max(from, to); at++ {
		flip(cells, car.track[at+1])
		flip(cells, car.track[at+car.span])
	}
	if 4*c.size() > len(c.slots) {
		c.rehash(2 * len(c.slots))
	}
}

func (c *cluster) rehash(slots int) {
	c.slots = append(c.slots[:0], make([]int32, slots)...)
	mask := uint64(slots - 1)
	for number, hash := range c.hashes {
		i := hash >> 32
		for c.slots[i&mask] != 0 {
			i++
		}
		c.slots[i&mask] = int32(number + 1)
	}
}

// parked is the lot of a model with its cars in another state.
func parked(l *lot.Lot, m *model.Model, state model.State) *lot.Lot {
	moved := l.Clone()
	for i, car := range l.Cars {
		if state[i] != m.Start[i] {
			moved.Cars[i].Cell = lot.CellOf(car, int(state[i])-int(m.Start[i]))
		}
	}
	return moved
}
