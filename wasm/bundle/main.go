// Bundle turns the compiled module and web/ into what a browser opens. It is run by build.sh:
//
//	go run ./wasm/bundle MODULE.wasm wasm_exec.js
//
// It writes web/valet.js, which holds the whole solver, and dist/, which holds the site for a static
// host and the same site in one file.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("expected the paths of the module and of wasm_exec.js")
	}
	module, err := os.ReadFile(args[0])
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(args[1])
	if err != nil {
		return err
	}

	web := os.DirFS("web")
	solver, err := solverScript(web, module, string(runtime))
	if err != nil {
		return err
	}
	page, err := joinModules(func(name string) (string, error) { return join(web, name) }, "js/main.js")
	if err != nil {
		return err
	}
	if err := write("web", map[string]string{solverName: solver, "page.js": page + ";\n"}); err != nil {
		return err
	}

	site, err := readSite(web)
	if err != nil {
		return err
	}
	files := site.hosted()
	if files["valet.html"], err = site.oneFile(); err != nil {
		return err
	}
	if err := os.RemoveAll("dist"); err != nil {
		return err
	}
	return write("dist", files)
}

// join reads the named files as one text. Line ends become LF, as they do in a browser before it hashes inline code.
func join(web fs.FS, names ...string) (string, error) {
	texts := make([]string, len(names))
	for i, name := range names {
		text, err := fs.ReadFile(web, name)
		if err != nil {
			return "", err
		}
		texts[i] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return strings.Join(texts, "\n"), nil
}

func write(folder string, files map[string]string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
