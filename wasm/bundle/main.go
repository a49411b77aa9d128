// Bundle turns the compiled module and web/ into what a browser opens. It is run by build.sh:
//
//	go run ./wasm/bundle [-package] MODULE.wasm wasm_exec.js
//
// It writes web/valet.js, which holds the whole solver; web/page.js, which holds the page's modules; and dist/, which
// holds the site for a static host, the same site in one file and, if asked, the npm package.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	withPackage := flag.Bool("package", false, "also write dist/valet.tgz")
	flag.Parse()
	if err := run(flag.Args(), *withPackage); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func run(args []string, withPackage bool) error {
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
	source, err := newSources(web, module, string(runtime))
	if err != nil {
		return err
	}
	scripts, err := source.scripts()
	if err != nil {
		return err
	}
	if err := write("web", scripts); err != nil {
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
	if withPackage {
		tarball, err := source.tarball()
		if err != nil {
			return err
		}
		files["valet.tgz"] = string(tarball)
	}
	if err := os.RemoveAll("dist"); err != nil {
		return err
	}
	return write("dist", files)
}

// readText reads the named files as one text. Line ends become LF, as they do in a browser before it hashes inline code.
func readText(web fs.FS, names ...string) (string, error) {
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
