package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"valet/solver"
)

// script writes packs as a module of the page.
func script(packs []pack) string {
	var out strings.Builder
	out.WriteString(`// Made by Valet's generator: go run ./cmd/levels web/js/play/data.js
// A level is its rows, joined by slashes, and its fewest moves, which in a lot are slides.
// A lesson also has the idea that it teaches.

/** @type {{id: string, name: string, about: string, levels: [rows: string, fewest: number, idea?: string][]}[]} */
export const LEVEL_PACKS = [
`)
	for _, p := range packs {
		fmt.Fprintf(&out, "  {\n    id: %q,\n    name: %q,\n    about: %q,\n    levels: [\n", p.id, p.name, p.about)
		for _, l := range p.levels {
			rows := strings.ReplaceAll(strings.TrimSuffix(l.String(), "\n"), "\n", "/")
			fields := []string{strconv.Quote(rows), strconv.Itoa(l.fewest)}
			if l.idea != "" {
				fields = append(fields, strconv.Quote(l.idea))
			}
			line := "      [" + strings.Join(fields, ", ") + "],\n"
			if len(line) > 121 { // as the formatter breaks it
				line = "      [\n        " + strings.Join(fields, ",\n        ") + ",\n      ],\n"
			}
			out.WriteString(line)
		}
		out.WriteString("    ],\n  },\n")
	}
	return out.String() + "];\n"
}

// entry matches the head of a pack, or a level.
var entry = regexp.MustCompile(`id: "(.*)",\s+name: "(.*)",\s+about: "(.*)"|"(.*)",\s+(\d+)(?:,\s+"(.*)")?`)

// readScript is the inverse of script.
func readScript(data string) (packs []pack) {
	for _, match := range entry.FindAllStringSubmatch(data, -1) {
		if match[1] != "" {
			packs = append(packs, pack{id: match[1], name: match[2], about: match[3]})
			continue
		}
		p := must(solver.Parse(strings.ReplaceAll(match[4], "/", "\n"), solver.Options{}))
		last := &packs[len(packs)-1]
		last.levels = append(last.levels, level{p, must(strconv.Atoi(match[5])), match[6]})
	}
	return packs
}
