// The build writes this module; see wasm/bundle/solver.go.

export const packedModule: import("../bridge.js").PackedModule;

/** worker.js and all that it imports, as an expression that gives its exports. */
export const workerScript: string;
