// What passes between the pool, its workers and the Go module. The page needs none of it.

export type InstantName = "open" | "play" | "write" | "readAll" | "draw" | "decode";
export type SearchName =
  | "solve"
  | "solvePart"
  | "solveFrom"
  | "check"
  | "checkOne"
  | "checkAll"
  | "firstSlip"
  | "generate"
  | "harder"
  | "readPicture";

/** The calls in wasm/main.go. */
export type Bridge = Record<InstantName, (subject: unknown, options?: Options) => unknown> &
  Record<SearchName, (subject: unknown, options: Options & Controls, hooks: WorkerHooks) => Promise<unknown>>;

/** What a worker and its search tell each other. */
export interface WorkerHooks {
  /** Go sets this to the search's memory limit, in bytes. */
  limit: number;
  /** While this is set, the search waits for it. */
  paused?: Promise<void>;
}

export interface SearchCall {
  name: SearchName;
  subject: unknown;
  options?: Options;
}

/** The memory that a worker has taken, and the limit of its last search, in bytes. */
export interface Usage {
  bytes: number;
  limit: number;
}

export type ToWorker =
  | { type: "start"; module: WebAssembly.Module | PackedModule; memory: string }
  | { type: "search"; call: SearchCall }
  | { type: "stop" | "pause" | "resume" };

export type FromWorker =
  | { type: "unpacking" }
  | { type: "compiled"; module: WebAssembly.Module }
  | { type: "progress"; usage: Usage; progress: Progress; improved: boolean; best?: Result }
  | { type: "answer"; usage: Usage; answer: unknown }
  | { type: "died" };

/** All that differs between a browser and Node. */
export interface Platform {
  cores: number;
  /** The default memory limit, such as "512MiB". */
  memory: string;
  startWorker(onMessage: (message: FromWorker) => void, onDeath: (message: string) => void): Thread["worker"];
}

/** A worker, and what the pool knows of it. */
export interface Thread extends Usage {
  /** Node exits when the only workers left are those that have had `unref`. */
  worker: { postMessage(message: ToWorker): void; terminate(): void; ref?(): void; unref?(): void };
  task?: Task;
  /** It ends as soon as its task has stopped. */
  leaving?: boolean;
}

export interface Task {
  /** Tasks are numbered as they are asked for. */
  number: number;
  callFor(thread: object): SearchCall;
  controls: Controls;
  settle(outcome: unknown): void;
  thread?: Thread;
  paused?: boolean;
  evicted?: boolean;
  /** As last reported. */
  best?: Result;
  /** What its last run gave. */
  answer?: unknown;
}

/** As wasm/bundle/pack.go describes. */
export interface PackedModule {
  gzip: string;
  operands: number[];
  opcodes: number;
  starts: number[];
}
