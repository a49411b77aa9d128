// The build writes this module; see wasm/bundle/solver.go.

/** The toolchain's wasm_exec.js, run with `scope` as its global object. */
export function goRuntime(scope: object): new () => {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  exit(code: number): void;
  run(instance: WebAssembly.Instance): Promise<void>;
};
