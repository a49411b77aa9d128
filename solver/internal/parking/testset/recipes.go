package testset

import "valet/solver/puzzle"

// recipes are the lots of a set, roughly from easy to hard. Each comment says
// what the lot has, and which mistake that exposes. The exits of odd and even
// recipes are at right angles, so a property that one of each has is tried both
// ways round. The hard models were found by simulated annealing.
func recipes() []recipe {
	wide := func(l lot) bool { return l.width >= l.height+2 }
	tall := func(l lot) bool { return l.height >= l.width+2 }
	return []recipe{
		{ // One step: the start is taken for the goal, or the last step is left out.
			models: []string{".B.../.BD../.BD.E/CC..E/...AA"}, steps: 1,
			has: func(l lot, f searchResult) bool { return f.length == 1 && len(l.cars) > 3 && l.width*l.height <= 30 },
		},
		{ // One car must take two steps in a row: the last car to move is skipped.
			models: []string{"..GGE/DDC.E/H.CFF/HIIB./HAAB.", "AAAC./...C./..BBB/DDGF./EEGF.", "EAAH./EIIH./E.DCC/GGD.B/..FFB"}, steps: 6,
			has: func(l lot, f searchResult) bool { return l.beginsTwice(f.first.car) },
		},
		{ // One long lane, with a car behind the target: that is a reason for NO, or an array is too small.
			models: []string{"BB.AAA............................"}, steps: 17,
			has: func(l lot, _ searchResult) bool { return l.height == 1 && l.width > 32 && len(l.cars) > 1 },
		},
		{ // NO, for a car is ahead in the lane: any car may take the exit.
			models: []string{"CCB../..BDD/FGG../F.EEE/AAHH."},
			has:    func(l lot, _ searchResult) bool { return len(l.cars) > 4 && l.anotherCouldLeave() },
		},
		{ // The usual 6×6: only cars that block the target are moved, or each only once.
			models: []string{
				"...BE./.AABE./...BFF/....../..DCCC/..D...", "GGC..J/.ECHHJ/.EBBB./AAAD../I..DFF/I..D..",
				"AAH..D/.JHKKD/.JHBBD/I..C.D/I..CEE/IGGCFF",
			},
			steps: 20,
			has:   func(l lot, _ searchResult) bool { return l.width == 6 && l.height == 6 },
		},
		{ // The target must back up past its start. Other formats give these names a meaning.
			models: []string{"CCBBBB/..EFGG/..EFDD/....H./..AAH."}, steps: 10, names: "oX0",
			has: func(l lot, _ searchResult) bool { return l.needs(func(m move) bool { return m.car == 0 && m.to < 0 }) },
		},
		{ // A long target must go on, and then back: it is 2 long, or never reverses.
			models: []string{"AAAAGC.B/...LGC.B/.F.LDD.B/IFKKKJ.E/IMMMHJ.E/I...HJ.."}, steps: 10,
			has: func(l lot, _ searchResult) bool {
				return l.cars[0].length > 3 && l.cars[0].col == 0 && l.needs(func(m move) bool { return m.car == 0 && m.by < 0 })
			},
		},
		{ // NO, for the exit is one row off: to reach its wall is enough.
			models: []string{"...../...../...B./...B./AA.B."}, steps: 5,
			has:  func(l lot, _ searchResult) bool { return l.cars[0].row > 0 },
			exit: func(l lot) puzzle.Cell { return puzzle.Cell{Row: l.exit.Row - 1, Col: l.width} },
		},
		{ // Long cars must move, both across and down, and one car five cells: cars and slides are as on a 6×6 lot.
			models: []string{"......B./......B./......B./......B./AAA...B./......../......../...CCCCC/......../........"}, steps: 10,
			has: func(l lot, _ searchResult) bool {
				return l.needsOne(func(c car) bool { return c.down && c.length > 4 }) && l.needsOne(func(c car) bool { return !c.down && c.length > 4 }) &&
					l.needs(func(m move) bool { return m.car > 0 && m.to*m.to >= 25 })
			},
		},
		{ // Wide, and a car behind the target must move: lots are square, or a lane has one car.
			models: []string{"GBBAAC.JE/G...LC.JE/G.IKLC.HF/..IKLC.HF/..IKLDDDD"}, steps: 10,
			has: func(l lot, _ searchResult) bool { return wide(l) && l.needsOne(l.sharesLane) },
		},
		{ // Wide, and the way that looks best is longer: the estimate of A* can be too high.
			models: []string{"........./....BEEEE/....BCCCF/....BD..F/.AAA.D..."}, steps: 12, states: 500,
			has: func(l lot, f searchResult) bool {
				return wide(l) && l.misleadsAStar(f.length, 3, 3) && l.misleadsAStar(f.length, 4, 4) && l.misleadsAStar(f.length, 20, 20)
			},
		},
		{ // NO, for the exit is beside the lane: to stand next to it is enough.
			models: []string{"AA.B./...B./...../...../....."}, steps: 5,
			has:  func(l lot, _ searchResult) bool { return l.cars[0].row == 0 },
			exit: func(l lot) puzzle.Cell { return puzzle.Cell{Row: -1, Col: l.width - 1} },
		},
		{ // Tall, with names that differ by case alone, and an x that is no wall.
			models: []string{".AAAB./.KKKB./CCCFB./...FDD/IIIF../EEEEEE/.GGGGH/..JJJH"}, steps: 12, names: "axbB",
			has: func(l lot, _ searchResult) bool { return tall(l) && l.cars[0].length == 3 },
		},
		{ // Tall, and no answer is shortest in both counts: the wrong one is minimised.
			models: []string{"GAA.E/GD..E/GDCCE/HH..E/..FBB/..F../..F.."}, steps: 12,
			has: func(l lot, f searchResult) bool {
				return tall(l) && l.search(rules{stopsAtAnswer: true, slides: true}, mostStates).steps > f.length
			},
		},
		{ // The same cells must be filled in two ways: a visited state forgets which car is where.
			models: []string{
				"GGIIIK/....EK/FFLLEK/AAJ.../C.JH../CBBHDD", ".BBBHH/AAK..G/DDK..G/CJJL.I/C..L.I/CFFFEE",
				"LFFHHH/L.DECC/JJDE.I/..GGGI/...AAK/..BBBK", "K.LLLD/K.JF.D/AAJF.E/.GGH.E/...HII/BBCCC.",
			},
			steps: 10, states: 3000,
			has: func(l lot, _ searchResult) bool { return l.confuses(cellsAndTarget) && l.confuses(cellsOnly) },
		},
		{ // Two cars that touch in one lane must move: they are read as one. Names look like directions.
			models: []string{".FFGG/BBBBH/EEDDH/AAMIH/..MIL/JK.IL/JKCCC"}, steps: 10, names: "nswe",
			has: func(l lot, _ searchResult) bool { return l.needsTouchingPair() },
		},
		{ // NO, which takes a search: there is no visited set, or recursion runs too deep.
			models: []string{"MNK.FBO/MNK.FBO/M.AAABO/PELLLL./PEGII.Q/DEGCC.Q/D.HH.JJ"}, states: 4000,
			has: func(l lot, f searchResult) bool { return f.states > 2500 && l.ahead() < 0 },
		},
		{ // Many cars, on over 256 cells, and one past column 32 must move: an array or a word is too small.
			models: []string{
				"BBBBBCCCCCCDDDDEEEEEEEFFFFFFGGGGGG/.HHHHHHHHHIIIIIIIIJJJJJJJKKKKKKKqq/" +
					"LLLLOOOOOOPPPPPQQQQQQQRRRRSSSSSNTT/AA.............................N.M/" +
					"UUUUUUVVVVWWWWWXXXXXXXYYYYYYZZZZZM/.aaaaaaaabbbbbbbbbccccccccdddddddd/" +
					"eeeefffffgggggghhhhhhhiiiiiijjjjjj/kkkkkkkllllmmmmmmnnnnnoooooopppppp",
			},
			steps: 20, states: 2000, names: "z9O1",
			has: func(l lot, _ searchResult) bool {
				return len(l.cars) > 40 && l.width*l.height > 256 && l.needsOne(func(c car) bool { return c.col > 32 })
			},
		},
		{ // Over 100 steps and 50 slides: a limit on depth.
			models: []string{"DDDC.../AAFC.../MMFOB.H/JEEOB.H/J..OL.K/JNNNL.K/GGGIIIK"}, steps: 101, states: 8000,
			has: func(l lot, _ searchResult) bool {
				return l.search(rules{stopsAtAnswer: true, slides: true}, mostStates).length > 50
			},
		},
		{ // Over 20,000 states come first: a limit on states, or a list for a set.
			models: []string{".BBCCDD/....F../AA..F.E/...GG.E/..LLJJH/KKII..H"}, steps: 15, states: 36_000,
			has: func(l lot, f searchResult) bool { return f.before > 20_000 && f.before < 25_000 && len(l.cars) <= 12 },
		},
	}
}
