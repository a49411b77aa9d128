package main

// This file holds what scripts written against a release rely on. It may be
// added to, and never changed.

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	seededLots  = "********\n*..BCCD*\n*..B..D*\n*AAE...^\n**.E...*\n*FFFG..*\n*...G..*\n********\n\n********\n**.....*\n*....BC*\n*..AABC^\n*....B.*\n*D.EEFF*\n*D.GGHH*\n********\n"
	seededTiles = "1 5 x\n2 3 4\n"
)

// crowded takes more than the least work to solve.
const crowded = `
******************
*......o.U.Y...SS*
^..d.e.o.U.YLAA..*
*m.d.eRG.U.lLwwww*
*m.d.eRG.99lL.FFz*
*m11DDRii..l....z*
*.5MM8888..l...H.*
*y544.ppbbss.IIHq*
*y...NN00.PPPK.Hq*
*33..OO.uu...K..q*
*vv..g.x..fff....*
*..TTg.x..V.QZrr.*
*.k..g.xjjV2QZtt.*
*.k.CgJJ.XX2.Z77.*
*B..CWn..EEccchhh*
*B...Wn..6666....*
*Baa.Wn..........*
******************
`

func TestReleasedFlagsAndStatuses(t *testing.T) {
	const (
		lot    = "*******\n*AAAC ^\n*   C *\n*BB C *\n*     *\n*******\n"
		limits = " --timeout 1m --memory 1GiB --work 0"
		all    = " --puzzle parking --metric steps --target A --goal snail" + limits
		whole  = "\x00" // ends an output that is given in full
	)
	folder := t.TempDir()
	for name, text := range map[string]string{"LOT": lot, "CROWDED": crowded} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args, input, begins string
		status              int
	}{
		{"", lot, "Cs\nAe\nAe\nAe\n" + whole, 0},
		{"--quick" + all, lot, "Cs\nAe\nAe\nAe\n" + whole, 0},
		{"LOT - -metric=slides", "1 2 x 3", "Cs Ae Ae Ae\nr\n" + whole, 0},
		{"--target B", lot, "NO\n" + whole, 0},
		{"--goal blank-first --puzzle tiles", "1 0 2 3", "l\n" + whole, 0},
		{"--goal 1,2/0,3", "1 2 3 0", "l\n" + whole, 0},
		{"--puzzle robots --timeout 0", "1\n2 2\n1 1\n1 1 E\n1 F 1", "OK\n" + whole, 0},
		{"--json --metric slides", lot, `{"puzzle":"parking","status":"solved"`, 0},
		{"--version", "", "valet 1.", 0},
		{"--help", "", "Valet ", 0},
		{"", "1 2 3 3", whole, 2},
		{"LOT -", "1 2 3 3", "Cs Ae Ae Ae\ninvalid\n" + whole, 2},
		{"--colour", lot, whole, 2},
		{"missing", "", whole, 2},
		{"--work 1 LOT CROWDED", "", "Cs Ae Ae Ae\nundecided\n" + whole, 3},

		{"check LOT - --quick" + all, "Cs Ae3", "Right", 0},
		{"check --json - LOT", "1 2 3 3", `{"status":"invalid"`, 2},
		{"check --json LOT -", "Cs Ae", `{"status":"unfinished"`, 1},
		{"check --json LOT -", "Ae", `{"status":"illegal"`, 1},
		{"check --json LOT -", "no idea", `{"status":"illegal"`, 1},
		{"check --json LOT -", "", `{"status":"unfinished"`, 1},
		{"check --json LOT -", "NO", `{"status":"wrong"`, 1},
		{"check --json LOT -", "Be Cs Ae3", `{"status":"longer"`, 4},
		{"check --json --work 1 CROWDED -", "NO", `{"status":"undecided"`, 3},
		{"check LOT", "", whole, 2},
		{"check LOT -- -", "Cs Ae3", "Right", 0},
		{"check --json -- - LOT", "1 2 3 3", `{"status":"invalid"`, 2},
		{"check --json - -- LOT", "1 2 3 3", `{"status":"invalid"`, 2},
		{"check --json LOT - -- CROWDED", "Cs Ae3", `{"status":"shortest"`, 1},

		{"generate --puzzle parking --size 6x6 --slides 8 --walls 1 --count 2 --seed 1" + limits, "", seededLots + whole, 0},
		{"generate --puzzle tiles --size 3x2 --goal snail --seed 1", "", seededTiles + whole, 0},
		{"generate --size 6x6 --slides 0x8 --walls 0x1 --count 2 --seed 1" + limits, "", seededLots + whole, 0},
		{"generate --puzzle tiles --size 3x2 --goal snail --seed 0x1 --count 0b1", "", seededTiles + whole, 0},
		{"generate --tests --puzzle tiles", "", "1 2 3 4 5 6 7 8 x\n" + whole, 0},
		{"generate --tests --puzzle robots", "", "1\n", 0},
		{"generate --slides 59 --work 1000000", "", whole, 3},
		{"generate --slides 200", "", whole, 2},
	} {
		args := strings.Fields(c.args)
		for i, arg := range args {
			if arg == "LOT" || arg == "CROWDED" {
				args[i] = filepath.Join(folder, arg)
			}
		}
		if out, err, status := valet(t.Context(), strings.NewReader(c.input), args...); status != c.status || !strings.HasPrefix(out+whole, c.begins) {
			t.Errorf("valet %s: status %d, output %q, errors %q", c.args, status, out, err)
		}
	}
}
