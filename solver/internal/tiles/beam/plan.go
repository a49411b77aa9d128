package beam

import (
	"slices"

	"valet/solver/internal/tiles/board"
)

// job is one cell to fill, or a few that can only be filled together.
type job struct {
	cells []int
	area  []int // for several cells: a rectangle that starts with them, with room to turn them in
}

func cellsOf(jobs []job) (cells []int) {
	for _, j := range jobs {
		cells = append(cells, j.cells...)
	}
	return cells
}

// plan lists the jobs for a whole board.
func plan(p *board.Position) (jobs []job) {
	for left := wholeOf(p); !left.done(); {
		jobs = append(jobs, left.peel(p)...)
	}
	return jobs
}

// rectangle is the part of a board that is still to be solved, which always holds the
// blank's home. A cell is the sum of a row's offset and a column's.
type rectangle struct{ rows, cols []int }

func wholeOf(p *board.Position) *rectangle {
	return &rectangle{span(p.Height, p.Width, int(p.Rows[p.Home])), span(p.Width, 1, int(p.Cols[p.Home]))}
}

// span lists the offsets of the rows or columns, from the end farther from home.
func span(count, step, home int) []int {
	offsets := make([]int, count)
	for i := range offsets {
		offsets[i] = i * step
	}
	if 2*home < count-1 {
		slices.Reverse(offsets)
	}
	return offsets
}

func (r *rectangle) done() bool { return r.rows == nil }

// peel takes off the next line and returns its jobs. That is one of the shorter sort, on
// the side farther from the blank's home. Last comes the 2×2 square that is left.
func (r *rectangle) peel(p *board.Position) (jobs []job) {
	if len(r.rows) == 2 && len(r.cols) == 2 {
		last := []int{r.rows[0] + r.cols[0], r.rows[0] + r.cols[1], r.rows[1] + r.cols[0], r.rows[1] + r.cols[1]}
		last = append(slices.DeleteFunc(last, func(cell int) bool { return cell == p.Home }), p.Home)
		*r = rectangle{}
		return []job{{last[:3], last}}
	}
	lines, along := &r.rows, r.cols
	if len(r.cols) > len(r.rows) {
		lines, along = &r.cols, r.rows
	}
	if last := len(*lines) - 1; p.Gap((*lines)[last]+along[0], p.Home) > p.Gap((*lines)[0]+along[0], p.Home) {
		slices.Reverse(*lines)
	}
	var area []int
	for _, line := range (*lines)[:3] {
		area = append(area, line+along[len(along)-2], line+along[len(along)-1])
	}
	for _, offset := range along[:len(along)-2] {
		jobs = append(jobs, job{cells: []int{(*lines)[0] + offset}})
	}
	*lines = (*lines)[1:]
	return append(jobs, job{area[:2], area})
}

// peelFinished takes off an outer line whose tiles are all home, if there is one that
// leaves room to move, and returns a job that is already done. So whoever has begun a
// board in another order keeps what they have.
func (r *rectangle) peelFinished(p *board.Position) []job {
	for _, axis := range [...]struct{ lines, along *[]int }{{&r.rows, &r.cols}, {&r.cols, &r.rows}} {
		lines := *axis.lines
		for _, i := range [...]int{0, len(lines) - 1} {
			var cells []int
			for _, offset := range *axis.along {
				cells = append(cells, lines[i]+offset)
			}
			unfinished := func(cell int) bool { return int(p.Homes[cell]) != cell || cell == p.Home }
			if len(lines) > 2 && !slices.ContainsFunc(cells, unfinished) {
				*axis.lines = slices.Delete(lines, i, i+1)
				return []job{{cells: cells}}
			}
		}
	}
	return nil
}
