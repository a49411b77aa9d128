//go:build js && wasm

// Command wasm is the bridge between package solver and JavaScript.
//
// It registers solve(board, options?), which gives a promise of a result. The other calls are private
// to web/js/engine, which finds them on the global object valetBridge if it has made one.
package main

import "syscall/js"

func main() {
	js.Global().Set("solve", searching(solve))
	if bridge := js.Global().Get("valetBridge"); bridge.Truthy() {
		bridge.Set("open", instant(open))
		bridge.Set("play", instant(play))
		bridge.Set("write", instant(write))
		bridge.Set("readAll", instant(readAll))
		bridge.Set("decode", instant(decode))
		bridge.Set("draw", instant(draw))
		bridge.Set("solve", js.Global().Get("solve"))
		bridge.Set("solvePart", searching(solvePart))
		bridge.Set("solveFrom", searching(solveFrom))
		bridge.Set("check", searching(check))
		bridge.Set("checkOne", searching(checkOne))
		bridge.Set("checkAll", searching(checkAll))
		bridge.Set("firstSlip", searching(firstSlip))
		bridge.Set("generate", searching(generate))
		bridge.Set("harder", searching(harder))
		bridge.Set("readPicture", searching(readPicture))
	}
	select {}
}
