package tiles

// gauge follows one view's lower bound from move to move.
type gauge struct {
	least   int                 // at the start
	cells   [patternCells]uint8 // as the view lays them
	guides  [patternCells]guide // by tile, as a node's board has it
	lookUps [bundle]lookUp
}

// guide is a tile's table, laid out for the inner loop.
type guide struct {
	passes  *[maxGroup * maxGroup]pass
	numbers *[1 << patternCells * patternCells]uint16
	twos    []uint64
	words   int
	group   uint8
}

// mark is where a position stands in one view's tables.
type mark struct {
	groups [maxGroups]struct {
		covered cellSet
		order   uint16
	}
	lows  uint8 // each group's distance modulo four, two bits each
	spare int8  // moves away from home that the length still allows
}

// lookUp is one reading of a table, filled in stage by stage.
type lookUp struct {
	word      uint64
	numberAt  uint32
	footprint uint16
	order     uint16
	tile      uint8
}

// set readies the gauge for a position and returns its mark.
func (g *gauge) set(p *position, v view, tables map[pattern]*table) (m mark) {
	g.cells = v.cells
	var homes [patternCells]uint8 // the position as the view lays it
	for cell, home := range p.homes {
		homes[v.cells[cell]] = v.cells[home]
	}
	for i, pattern := range v.patterns {
		t, group := tables[pattern], &m.groups[i]
		var order uint32
		for cell, home := range homes[:len(p.homes)] {
			if pattern.group>>home&1 != 0 {
				order |= uint32(place(pattern.group, home)) << (4 * size(group.covered))
				group.covered |= 1 << cell
			}
		}
		group.order = t.orders.numbers[order]
		distance := t.distance(t.number(group.covered, v.cells[p.blank]), int(group.order))
		m.lows |= uint8(distance%4) << (2 * i)
		g.least += distance
		for home := range p.homes {
			if pattern.group>>v.cells[home]&1 != 0 {
				g.guides[home^p.home] = guide{&t.orders.passes, t.numbers, t.twos, t.orders.words, uint8(i)}
			}
		}
	}
	return m
}

// sift takes the marks that children have from their parents through their last
// move, and keeps the children that can still get home in time. The loads that
// miss the cache have short loops to themselves, so that many run at once.
func (g *gauge) sift(children *[bundle]node, view uint, alive []uint8) []uint8 {
	lookUps := g.lookUps[:len(alive)]
	for i, child := range alive {
		n := &children[child%bundle]
		moved := uint8(n.board>>(4*n.left%64)) % patternCells
		from, to := g.cells[n.blank%patternCells], g.cells[n.left%patternCells]
		guide := &g.guides[moved]
		group := &n.marks[view%2].groups[guide.group]
		covered := group.covered ^ 1<<(from%patternCells) ^ 1<<(to%patternCells)
		order := guide.passes[passOf(place(group.covered, from), place(covered, to))%64].after[group.order]
		group.covered, group.order = covered, order
		l := &lookUps[i]
		l.numberAt, l.order, l.tile = uint32(numberAt(covered, from)), order, moved
	}
	for i := range lookUps {
		l := &lookUps[i]
		l.footprint = g.guides[l.tile%patternCells].numbers[l.numberAt]
	}
	for i := range lookUps {
		l := &lookUps[i]
		guide := &g.guides[l.tile%patternCells]
		l.word = guide.twos[int(l.footprint)*guide.words+int(l.order/64)]
	}
	kept := 0
	for i, child := range alive {
		l, m := &lookUps[i], &children[child%bundle].marks[view%2]
		shift := 2 * g.guides[l.tile%patternCells].group % 8
		farther := m.lows>>shift + 1
		nearer := (uint8(l.word>>(l.order%64)) ^ farther>>1) & 1
		m.lows = m.lows&^(3<<shift) | (farther+2*nearer)%4<<shift
		m.spare += int8(nearer) - 1
		alive[kept] = child
		kept += one(m.spare >= 0)
	}
	return alive[:kept]
}
