// As much of Node as node.js uses.

declare module "node:os" {
  function availableParallelism(): number;
}

declare module "node:worker_threads" {
  class Worker {
    constructor(script: string, options: { eval: boolean; execArgv: string[] });
    on<Value>(event: "message" | "error", listener: (value: Value) => void): void;
    postMessage(message: unknown): void;
    terminate(): void;
    ref(): void;
    unref(): void;
  }
}
