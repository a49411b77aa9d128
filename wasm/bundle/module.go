package main

import (
	"encoding/binary"
	"errors"
)

// Parts of WebAssembly's binary format.
const (
	moduleHeader = "\x00asm\x01\x00\x00\x00"
	dataSection  = 11
	segmentStart = "\x00\x41" // in memory 0, at the constant address that follows
	addressEnd   = "\x0b"     // the end of the address; the size and the bytes follow
)

var errModule = errors.New("the module is not WebAssembly as Go's linker writes it")

// joinData rewrites a module so that its data is one segment. Go's linker cuts out every run of zeros, which
// leaves some 40,000 segments, and their addresses cost more to download than the zeros would.
// It also says where the code ends and the data begins.
func joinData(module []byte) (out []byte, codeEnd int, err error) {
	in := &cursor{rest: module}
	in.expect(moduleHeader)
	out = []byte(moduleHeader)
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		section := in.take(in.number())
		if id == dataSection && in.err == nil {
			codeEnd = len(out)
			var memory []byte
			memory, in.err = initialMemory(section)
			section = appendSized([]byte("\x01"+segmentStart+"\x00"+addressEnd), memory) // one segment, at 0
		}
		out = appendSized(append(out, byte(id)), section)
	}
	return out, codeEnd, in.err
}

// initialMemory returns what a data section puts in memory.
func initialMemory(section []byte) (memory []byte, err error) {
	in := &cursor{rest: section}
	for left := in.number(); left > 0 && in.err == nil; left-- {
		in.expect(segmentStart)
		address := in.number()
		in.expect(addressEnd)
		data := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

// A cursor reads through bytes, and remembers if they were ever not as expected.
type cursor struct {
	rest []byte
	err  error
}

func (c *cursor) take(size int) (taken []byte) {
	if size > len(c.rest) {
		c.err = errModule
		return nil
	}
	taken, c.rest = c.rest[:size], c.rest[size:]
	return taken
}

func (c *cursor) expect(text string) {
	if string(c.take(len(text))) != text {
		c.err = errModule
	}
}

func (c *cursor) number() int {
	number, size := binary.Uvarint(c.rest)
	if size <= 0 || number >= 1<<31 {
		c.err = errModule
		return 0
	}
	c.take(size)
	return int(number)
}
