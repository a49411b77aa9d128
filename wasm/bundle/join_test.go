package main

import (
	"io/fs"
	"strings"
	"testing"
)

func joinMain(modules map[string]string) (string, error) {
	return joinModules(func(name string) (string, error) {
		if source, found := modules[name]; found {
			return source, nil
		}
		return "", fs.ErrNotExist
	}, "main.js")
}

func TestEachModuleRunsOnceInItsOwnScopeAfterItsImports(t *testing.T) {
	got, err := joinMain(map[string]string{
		"main.js":  "import {\n  b,\n} from \"./lib/b.js\";\nimport { a as first } from \"./a.js\";\nb(first);",
		"lib/b.js": "import { a } from \"../a.js\";\nexport async function b() {}\nexport class C {}",
		"a.js":     `export const a = /** @type {import("./t.js").T} */ (1);`,
	})
	const want = `(($modules) => {
"use strict";
$modules["a.js"] = (() => {
const a = /** @type {import("./t.js").T} */ (1);
return { a };
})();
$modules["lib/b.js"] = (() => {
const { a } = $modules["a.js"];

async function b() {}
class C {}
return { b, C };
})();
$modules["main.js"] = (() => {
const {
  b,
} = $modules["lib/b.js"];
const { a: first } = $modules["a.js"];


b(first);
return {  };
})();
return $modules["main.js"];
})({})`
	if err != nil || got != want {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestWhatCannotBeJoinedIsRefusedByFileAndLine(t *testing.T) {
	for line, want := range map[string]string{
		`import { main } from "./main.js";`: "import cycle: main.js → a.js → main.js",
		`import { b, c } from "./b.js";`:    "b.js does not export c",
		`import { b } from "./gone.js";`:    "file does not exist",
		`import { b } from "b";`:            "only import",
		`import b from "./b.js";`:           "only import",
		`import * as b from "./b.js";`:      "only import",
		`import "./b.js";`:                  "only import",
		`  load(import("./b.js"));`:         "only import",
		`const b = await load();`:           "only import",
		`export let b;`:                     "only import",
		`export const { b } = c;`:           "only import",
		`export { b };`:                     "only import",
		`export default b;`:                 "only import",
	} {
		_, err := joinMain(map[string]string{
			"main.js": `import { a } from "./a.js";`,
			"a.js":    "/* Two\n lines. */\nexport const a = 1;\n" + line,
			"b.js":    "export const b = 2;",
		})
		if err == nil || !strings.HasPrefix(err.Error(), "a.js:4: "+want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
