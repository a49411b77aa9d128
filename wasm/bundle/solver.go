package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

const (
	solverName   = "valet.js"
	engineFolder = "js/engine/"
)

// runtimeModule wraps wasm_exec.js, which uses two global names: globalThis and fs.
// Shadowing both keeps it away from the real global object.
const runtimeModule = `export function goRuntime(globalThis) {
%s
const { fs, Go } = globalThis;
return Go;
}
`

// sources are the modules of web/, and those that the build writes, by their paths.
type sources struct {
	web   fs.FS
	built map[string]string
}

func (s sources) read(name string) (string, error) {
	if text, found := s.built[name]; found {
		return text, nil
	}
	return readText(s.web, name)
}

// newSources writes the modules that web/js/engine/pool/built describes. A page opened from disk can fetch nothing,
// so the compiled module and the worker's script travel in them as data.
func newSources(web fs.FS, module []byte, runtime string) (sources, error) {
	s := sources{web, map[string]string{engineFolder + "pool/built/runtime.js": fmt.Sprintf(runtimeModule, runtime)}}
	worker, joinErr := joinModules(s.read, engineFolder+"pool/worker.js")
	packed, packErr := pack(module)
	workerJSON, workerErr := json.Marshal(minified(worker))
	packedJSON, packedErr := json.Marshal(packed)
	s.built[engineFolder+"pool/built/payload.js"] = fmt.Sprintf(
		"export const packedModule = %s;\nexport const workerScript = %s;\n", packedJSON, workerJSON)
	return s, errors.Join(joinErr, packErr, workerErr, packedErr)
}

// scripts returns the two classic scripts that web/index.html loads.
func (s sources) scripts() (map[string]string, error) {
	solver, solverErr := joinModules(s.read, engineFolder+"globals.js")
	page, pageErr := joinModules(s.read, "js/main.js")
	return map[string]string{
		solverName: "// Valet's solver, which defines solve and solveAll. Written by build.sh: do not edit.\n" + solver + ";\n",
		"page.js":  "// Valet's page, joined from js/main.js. Written by build.sh: do not edit.\n" + page + ";\n",
	}, errors.Join(solverErr, pageErr)
}

// inParts cuts the solver's script into several, to be run in order, so that a page can show how much has come.
// Parts grow, so that parallel downloads finish evenly.
func inParts(solver string) (parts []string) {
	const count = 8
	before, rest, found := strings.Cut(solver, `"gzip":"`)
	if !found {
		return []string{solver}
	}
	data, after, _ := strings.Cut(rest, `"`)
	end := func(i int) int { return len(data) * i * (i + 1) / (count * (count + 1)) }
	for i := range count {
		parts = append(parts, `((globalThis.Valet ??= {}).parts ??= []).push("`+data[end(i):end(i+1)]+"\");\n")
	}
	return append(parts, minified(before+`"gzip":Valet.parts.splice(0).join("")`+after))
}
