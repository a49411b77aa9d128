package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"maps"
	"slices"
)

// A packedModule is a module made small for the download. web/js/engine/pool/unpack.js reverses it.
//
// Its code is sorted before it is compressed: all the opcodes first, then the operands, grouped by their
// opcode and the one before it. Similar bytes then stand together, and gzip's output is a quarter smaller.
// The code need not be parsed correctly: a byte that is mistaken for an opcode or an operand still goes back where it was.
type packedModule struct {
	Gzip     []byte   `json:"gzip"`
	Operands [256]int `json:"operands"` // how many numbers follow each opcode
	Opcodes  int      `json:"opcodes"`  // how many there are
	Starts   []int    `json:"starts"`   // where each group starts, in the order that the code first uses them
}

func pack(module []byte) (packedModule, error) {
	module, codeEnd, err := joinData(module)
	if err != nil {
		return packedModule{}, err
	}
	var p packedModule
	for opcode := range p.Operands {
		p.Operands[opcode] = operandsOf(opcode)
	}

	var sorted []byte
	groups := map[int][]byte{}
	var used []int
	at, group := 0, 0
	for at < codeEnd {
		opcode := module[at]
		sorted = append(sorted, opcode)
		group = int(opcode)<<8 | group>>8
		at++
		for left := p.Operands[opcode]; left > 0 && at < len(module); at++ {
			if groups[group] == nil {
				used = append(used, group)
			}
			groups[group] = append(groups[group], module[at])
			if module[at] < 0x80 { // the last byte of a number
				left--
			}
		}
	}
	p.Opcodes = len(sorted)
	starts := map[int]int{}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		starts[group] = len(sorted)
		sorted = append(sorted, groups[group]...)
	}
	for _, group := range used {
		p.Starts = append(p.Starts, starts[group])
	}
	p.Gzip, err = compress(append(sorted, module[at:]...))
	return p, err
}

// operandsOf returns how many numbers follow an opcode, or 0 if they are not worth moving.
func operandsOf(opcode int) int {
	between := func(first, last int) bool { return first <= opcode && opcode <= last }
	switch {
	case between(0x28, 0x3e): // loads and stores
		return 2
	case between(0x0c, 0x0e), opcode == 0x10, between(0x20, 0x22), between(0x41, 0x42): // branches, calls, locals and constants
		return 1
	}
	return 0
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(data)
	err = errors.Join(err, w.Close())
	return out.Bytes(), err
}
