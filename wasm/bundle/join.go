package main

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	importStatement = regexp.MustCompile(`(?m)^import \{([\w$\s,]*)\} from "(\.\.?/[^"]+)";`)
	exportStatement = regexp.MustCompile(`(?m)^export ((?:(?:async )?function\*?|const|class) ([\w$]+))`)
	// moduleSyntax finds what only a module may hold.
	moduleSyntax = regexp.MustCompile(`(?m)^(?:import|export|await)\b|^\S.* = await\b|\bimport(?:\(|\.meta)`)
	comment      = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*`)
)

// A joiner turns ES modules into one classic script, because a browser loads no modules from disk.
// Each module becomes a function that returns its exports, and runs after those that it imports.
type joiner struct {
	read    func(name string) (string, error)
	exports map[string][]string // of the modules that are done
	chain   []string            // the modules under way, each imported by the one before
	script  strings.Builder
}

// joinModules returns an expression that runs a module and all that it imports, and gives its exports.
func joinModules(read func(name string) (string, error), entry string) (string, error) {
	source, err := read(entry)
	if err != nil {
		return "", err
	}
	j := &joiner{read: read, exports: map[string][]string{}}
	if err := j.add(entry, source); err != nil {
		return "", err
	}
	return fmt.Sprintf("(($modules) => {\n\"use strict\";\n%sreturn $modules[%q];\n})({})", &j.script, entry), nil
}

func (j *joiner) add(name, source string) error {
	j.chain = append(j.chain, name)
	location := func(at int) string { return fmt.Sprintf("%s:%d", name, 1+strings.Count(source[:at], "\n")) }

	// Blanks keep every offset, so that what is found in the code can be placed in the source.
	blank := func(text string) string { return strings.Repeat(" ", len(text)) }
	rest := exportStatement.ReplaceAllStringFunc(importStatement.ReplaceAllStringFunc(source, blank), blank)
	if found := moduleSyntax.FindStringIndex(comment.ReplaceAllStringFunc(rest, blank)); found != nil {
		return fmt.Errorf(`%s: only import { a, b } from "./x.js"; and export function, const or class can be joined`, location(found[0]))
	}

	var imports strings.Builder
	for _, at := range importStatement.FindAllStringSubmatchIndex(source, -1) {
		names, from := source[at[2]:at[3]], path.Join(path.Dir(name), source[at[4]:at[5]])
		if err := j.require(location(at[0]), from, names); err != nil {
			return err
		}
		fmt.Fprintf(&imports, "const {%s} = $modules[%q];\n", strings.ReplaceAll(names, " as ", ": "), from)
	}
	exports := []string{}
	for _, match := range exportStatement.FindAllStringSubmatch(source, -1) {
		exports = append(exports, match[2])
	}
	body := exportStatement.ReplaceAllString(importStatement.ReplaceAllString(source, ""), "$1")
	fmt.Fprintf(&j.script, "$modules[%q] = (() => {\n%s%s\nreturn { %s };\n})();\n", name, &imports, body, strings.Join(exports, ", "))
	j.exports[name], j.chain = exports, j.chain[:len(j.chain)-1]
	return nil
}

// require adds the module that the import at a location names, and checks that it exports what is wanted.
func (j *joiner) require(location, name, wanted string) error {
	if start := slices.Index(j.chain, name); start >= 0 {
		return fmt.Errorf("%s: import cycle: %s → %s", location, strings.Join(j.chain[start:], " → "), name)
	}
	if _, done := j.exports[name]; !done {
		source, err := j.read(name)
		if err != nil {
			return fmt.Errorf("%s: %w", location, err)
		}
		if err := j.add(name, source); err != nil {
			return err
		}
	}
	for item := range strings.SplitSeq(wanted, ",") {
		if words := strings.Fields(item); len(words) > 0 && !slices.Contains(j.exports[name], words[0]) {
			return fmt.Errorf("%s: %s does not export %s", location, name, words[0])
		}
	}
	return nil
}
