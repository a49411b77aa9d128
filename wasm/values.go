//go:build js && wasm

package main

import (
	"io"
	"strconv"
	"syscall/js"

	"valet/solver"
)

// An object is a JavaScript object in the making.
type object = map[string]any

func toJS(value interface{ AppendJSON([]byte) []byte }) js.Value {
	return parseJSON(value.AppendJSON(nil))
}

func parseJSON(json []byte) js.Value {
	return js.Global().Get("JSON").Call("parse", string(json))
}

func fail(message string) error { return &solver.Error{Message: message} }

func refusal(err error) js.Value { return toJS(solver.Refusal(err)) }

// The readers below never panic, which would end the module: a value of the wrong type reads as empty.

// typeOf is v.Type, but for a BigInt, on which that panics. It counts as a symbol: of no use here either.
func typeOf(v js.Value) (kind js.Type) {
	defer func() {
		if recover() != nil {
			kind = js.TypeSymbol
		}
	}()
	return v.Type()
}

func isAbsent(v js.Value) bool { return v.IsUndefined() || v.IsNull() }

func field(v js.Value, name string) js.Value {
	if typeOf(v) != js.TypeObject {
		return js.Undefined()
	}
	return v.Get(name)
}

func text(v js.Value) string {
	if typeOf(v) != js.TypeString {
		return ""
	}
	return v.String()
}

func number(v js.Value) int {
	if typeOf(v) != js.TypeNumber {
		return 0
	}
	return v.Int()
}

func list[T any](v js.Value, item func(js.Value) T) []T {
	items := make([]T, max(0, number(field(v, "length"))))
	for i := range items {
		items[i] = item(v.Index(i))
	}
	return items
}

func keys(v js.Value) []string { return list(js.Global().Get("Object").Call("keys", v), text) }

// toBytes takes a Uint8Array or a Uint8ClampedArray.
func toBytes(v js.Value) []byte {
	bytes := make([]byte, number(field(v, "length")))
	js.CopyBytesToGo(bytes, v)
	return bytes
}

// array is the inverse of list: it makes the items of a JavaScript array.
func array[T any](items []T, item func(T) any) []any {
	values := make([]any, len(items))
	for i := range items {
		values[i] = item(items[i])
	}
	return values
}

func toCell(v js.Value) solver.Cell {
	return solver.Cell{Row: number(field(v, "row")), Col: number(field(v, "col"))}
}

func toOptionalCell(v js.Value) *solver.Cell {
	if isAbsent(v) {
		return nil
	}
	return new(toCell(v))
}

func toMove(v js.Value) solver.Move {
	return solver.Move{Piece: text(field(v, "piece")), Dir: text(field(v, "dir")), Count: number(field(v, "count"))}
}

func toPiece(v js.Value) solver.Piece {
	return solver.Piece{
		Name:   text(field(v, "name")),
		Cell:   toCell(v),
		Width:  number(field(v, "width")),
		Height: number(field(v, "height")),
		Home:   toOptionalCell(field(v, "home")),
	}
}

func toLayout(v js.Value) solver.Layout {
	return solver.Layout{
		Puzzle: text(field(v, "puzzle")),
		Width:  number(field(v, "width")),
		Height: number(field(v, "height")),
		Pieces: list(field(v, "pieces"), toPiece),
		Walls:  list(field(v, "walls"), toCell),
		Exit:   toOptionalCell(field(v, "exit")),
		Target: text(field(v, "target")),
	}
}

// toRecipe reads a recipe and the size of its set. What it leaves out has the puzzle's default.
func toRecipe(v js.Value) (recipe solver.Recipe, count int, err error) {
	recipe, count = solver.DefaultRecipe(text(field(v, "puzzle"))), 1
	var seed int
	numbers := map[string]*int{
		"width": &recipe.Width, "height": &recipe.Height, "slides": &recipe.Slides, "lastSlides": &recipe.LastSlides,
		"walls": &recipe.Walls, "count": &count, "seed": &seed,
	}
	for _, name := range keys(v) {
		switch value := v.Get(name); {
		case isAbsent(value):
		case name == "puzzle" && typeOf(value) == js.TypeString:
		case name == "box" && typeOf(value) == js.TypeBoolean:
			recipe.Box = value.Bool()
		case numbers[name] != nil && isWhole(value):
			*numbers[name] = value.Int()
		default:
			return recipe, 0, fail("The recipe's " + strconv.Quote(name) + " is not understood. A recipe may have a puzzle's name, " +
				"true or false for box, and whole numbers for width, height, slides, lastSlides, walls, count and seed.")
		}
	}
	if count == 0 {
		return recipe, 0, fail("The count must be at least 1.")
	}
	recipe.Seed = uint64(seed)
	return recipe, count, nil
}

func isWhole(v js.Value) bool {
	return typeOf(v) == js.TypeNumber && v.Float() >= 0 && v.Float() == float64(v.Int())
}

// A textReader brings a string into Go piece by piece, because the module's memory never shrinks
// and a paste may be huge.
type textReader struct {
	text    js.Value // a String object
	at      int      // in UTF-16 units
	pending string
}

func readText(v js.Value) io.Reader {
	return &textReader{text: js.Global().Get("String").New(v)}
}

func (r *textReader) Read(into []byte) (int, error) {
	if r.pending == "" {
		end := r.at + 16<<10
		if number(r.text.Call("codePointAt", end-1)) > 0xFFFF {
			end++ // keeps a surrogate pair whole
		}
		r.pending, r.at = r.text.Call("slice", r.at, end).String(), end
	}
	if r.pending == "" {
		return 0, io.EOF
	}
	n := copy(into, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}
