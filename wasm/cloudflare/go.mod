module valet/wasm/cloudflare

go 1.26

require (
	github.com/syumai/workers v0.32.0
	valet v0.0.0
)

replace valet => ../..

tool github.com/syumai/workers/cmd/workers-assets-gen

ignore node_modules
