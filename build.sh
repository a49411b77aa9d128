#!/bin/sh
# Builds, opens and checks Valet. Building needs only Go.
set -eu
cd "$(dirname "$0")"

usage='Usage: ./build.sh [COMMAND]
  (none)           build the page in web/, and the site in dist/
  open             build, then open the page
  package          build, and write the npm package dist/valet.tgz
  test             build, then run every check; needs Node.js and installs the other tools
  cloudflare       build the optional Cloudflare Worker
  test-cloudflare  build the Worker, then check it in workerd'

golangci_version=v2.15.0
golangci=$PWD/.tools/golangci-lint-$golangci_version/golangci-lint

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '\n== %s\n' "$*"; }
die() { printf '%s\n' "$*" >&2; exit 1; }
for_wasm() { GOOS=js GOARCH=wasm "$@"; }
build_module() { for_wasm go build -ldflags='-s -w' "$@"; }

build() {
  has go || die 'Building Valet needs Go 1.26 or later: https://go.dev/dl/'
  # With no path or commit in it, the same source gives the same module, which browsers then keep across releases.
  # The tests inherit these flags, so that nothing is compiled twice.
  GOFLAGS="$(go env GOFLAGS) -trimpath -buildvcs=false"
  export GOFLAGS
  mkdir -p .tools
  build_module -o .tools/valet.wasm ./wasm
  go run ./wasm/bundle "$@" .tools/valet.wasm "$(go env GOROOT)/lib/wasm/wasm_exec.js"
  echo 'Built web/index.html, dist/ and dist/valet.html.'
}

open_page() {
  page=$PWD/web/index.html
  echo "The page is at file://$(printf %s "$page" | sed 's/%/%25/g; s/ /%20/g; s/#/%23/g; s/?/%3F/g')"
  case $(uname) in
    Darwin) opener=open ;;
    MINGW* | MSYS*) opener=start ;;
    *) opener=xdg-open ;;
  esac
  # In the background, since some openers wait until the browser closes.
  if has "$opener"; then "$opener" "$page" </dev/null >/dev/null 2>&1 & fi
}

# Installs a Debian package, if that can be done without asking for a password.
apt_install() {
  has apt-get || return 1
  say "Installing $1"
  set -- sh -c "apt-get -qq update && DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $1"
  if [ "$(id -u)" = 0 ]; then "$@" >/dev/null; else has sudo && sudo -n "$@" >/dev/null; fi
}

install_program() { has "$1" || apt_install "$1" || { has brew && brew install "$1"; }; }

# Installs the locked packages of a folder, unless they are there already.
npm_install() {
  has npm || die 'The checks need Node.js 20 or later, with npm: https://nodejs.org/'
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed" && return
  say "Installing the packages of $1"
  (cd "$1" && npm ci && cp package-lock.json node_modules/.installed)
}

install_golangci() {
  [ -x "$golangci" ] && return
  say 'Installing golangci-lint, which takes a few minutes the first time'
  GOBIN=$(dirname "$golangci") go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$golangci_version"
}

has_browser() {
  node -e 'import("./web/test/support/browser.js").then((found) => process.exit(found.executablePath ? 0 : 1))'
}

install_tools() {
  npm_install web/test
  install_golangci
  install_program shellcheck || die 'Install ShellCheck and try again: https://www.shellcheck.net/'
  install_program cadical || die 'Install CaDiCaL and try again: https://github.com/arminbiere/cadical'
  has_browser || apt_install chromium || (cd web/test && npx playwright install --no-shell chromium) ||
    die 'Install Chromium or Chrome, or name one in CHROMIUM, and try again.'
  # The tests in these two say that they are skipped if this fails.
  has firefox || has firefox-esr || apt_install firefox-esr || true
  has WebKitWebDriver || apt_install webkit2gtk-driver || true
  has Xvfb || apt_install xvfb || true
}

# Tests the packages that are in the module. Go under wasm has only 8 kB for its environment, so they get only PATH.
test_wasm() {
  for_wasm go list -deps -f '{{if .Module}}{{.ImportPath}}{{end}}' ./wasm | for_wasm xargs \
    go test -exec "env -i 'PATH=$(dirname "$(command -v node)")' node --stack-size=8192 '$(go env GOROOT)/lib/wasm/wasm_exec_node.js'"
}

test_all() {
  install_tools
  say 'Go tests'
  go test ./...
  say 'Go tests under wasm'
  test_wasm
  say 'golangci-lint, native and for wasm'
  "$golangci" run
  for_wasm "$golangci" run
  say 'go vet of the command, for Windows and macOS'
  GOOS=windows go vet ./cmd/...
  GOOS=darwin go vet ./cmd/...
  say 'Biome, ShellCheck and tsc'
  npm --prefix web/test run --silent lint
  shellcheck build.sh .ci/run
  npm --prefix web/test run --silent types
  say 'Browser tests'
  npm --prefix web/test run --silent test
  say 'Every check passed'
}

build_cloudflare() (
  cd wasm/cloudflare
  go tool workers-assets-gen -mode=go -o build
  build_module -o build/app.wasm .
  npm_install .
  echo 'Built the Worker in wasm/cloudflare.'
)

test_cloudflare() (
  install_golangci
  cd wasm/cloudflare
  say 'golangci-lint'
  for_wasm "$golangci" run
  say 'The Worker in workerd'
  npm test --silent
)

case ${1-} in
  '') build ;;
  open) build; open_page ;;
  package) build -package; echo 'Built dist/valet.tgz. Install it with: npm install path/to/valet.tgz' ;;
  test) build; test_all ;;
  cloudflare) build; build_cloudflare ;;
  test-cloudflare) build; build_cloudflare; test_cloudflare ;;
  help | -h | --help) echo "$usage" ;;
  *) die "$usage" ;;
esac
