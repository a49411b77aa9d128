package main

import (
	"archive/tar"
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// exportedTypes turns the page's global types into those of a module, which exports all that it declares.
const exportedTypes = `
export const solve: Api["solve"];
export const solveAll: Api["solveAll"];
export const check: Api["check"];
export const generate: Api["generate"];
`

// tarball returns the npm package, whose modules are those of the engine as they stand.
func (s sources) tarball() ([]byte, error) {
	pool, err := fs.Glob(s.web, engineFolder+"pool/*.js")
	if err != nil {
		return nil, err
	}
	names := slices.AppendSeq(pool, maps.Keys(s.built))
	for _, name := range []string{"package.json", "public.d.ts", "index.js", "node.js", "api.js", "messages.js"} {
		names = append(names, engineFolder+name)
	}
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for _, name := range slices.Sorted(slices.Values(names)) {
		text, err := s.read(name)
		if err != nil {
			return nil, err
		}
		if strings.HasSuffix(name, ".d.ts") {
			text += exportedTypes
		}
		header := tar.Header{Name: "package/" + strings.TrimPrefix(name, engineFolder), Mode: 0o644, Size: int64(len(text))}
		if err := w.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := w.Write([]byte(text)); err != nil {
			return nil, err
		}
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return compress(archive.Bytes())
}
