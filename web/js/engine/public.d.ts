// The public calls, and what they take and give. The npm package's types are this file and its exports.

type Metric = "steps" | "slides" | "moves";
type Heading = "n" | "s" | "w" | "e";

interface Move {
  piece: string;
  dir: Heading | "left" | "right";
  count: number;
}

/** Rows and columns count from 0 at the top left, inside the frame. */
interface Cell {
  row: number;
  col: number;
}

interface Piece extends Cell {
  name: string;
  width: number;
  height: number;
}

interface Sentence {
  text: string;
  /** The text in parts. Those at odd indexes are the names of pieces. */
  parts: string[];
}

/** The reason for one move. The last move has no `for`, `cells` or `ghost`. */
interface Why extends Sentence {
  /** The index of the later move that needs a cell which this one leaves. */
  for?: number;
  /** The cells that it needs. */
  cells?: Cell[];
  /** Its piece, where that move takes it. */
  ghost?: Piece;
  /** What to aim for, without saying which piece to move. */
  hint: Sentence;
  /** The index of this move's stage. */
  stage: number;
}

/** The moves that have one aim, from index `from` up to but not including `to`. There may be none. */
interface Stage extends Sentence {
  from: number;
  to: number;
  /** Tiles only: the cells that it finishes, which no later move disturbs. */
  cells?: Cell[];
}

/** Why some input was refused. Line and column count from 1 in the text as given. */
interface InputError {
  message: string;
  line?: number;
  column?: number;
  /** What kind of fault it is, where a control could mend it. */
  code?: string;
}

interface Result {
  status: "solved" | "unsolvable" | "undecided" | "invalid" | "ok" | "crash";
  puzzle?: string;
  text?: string;
  moves?: Move[];
  metric?: Metric;
  steps?: number;
  /** The length in the metric "moves". */
  length?: number;
  slides?: number;
  optimal?: boolean;
  lowerBound?: number;
  /** With the option `explain`: one for each move of a lot. */
  why?: Why[];
  /** Of an explained lot, and of tiles with the option `byRows`. */
  stages?: Stage[];
  blockers?: string[];
  reason?: string;
  limit?: "timeout" | "memory" | "work" | "quick" | "stopped";
  note?: string;
  error?: InputError;
}

interface Verdict {
  status: "shortest" | "longer" | "unproven" | "unfinished" | "illegal" | "wrong" | "undecided" | "invalid";
  message: string;
  /** The legal moves, up to the first illegal one. */
  moves?: Move[];
  steps?: number;
  slides?: number;
  metric?: Metric;
  length?: number;
  best?: number;
  lowerBound?: number;
  /** The first illegal move. */
  move?: Move;
  /** Valet's own result, if the answer was a statement and not moves. */
  expected?: Result;
  /** What was passed over in the answer. */
  ignored?: string[];
  error?: InputError;
}

interface Progress {
  /** Which puzzle of a batch, from 0. */
  index: number;
  /** In milliseconds. */
  elapsed: number;
  metric: Metric;
  lowerBound: number;
  /** The same object until a shorter answer is found. */
  best?: Result;
}

/** The command's flags, by the same names and spellings. Undefined and "" mean the default. */
interface Options {
  puzzle?: string;
  metric?: string;
  target?: string;
  goal?: string;
  /** What a grid's marks mean: any of "target=@,exit=!,wall=#,empty=.". */
  marks?: string;
  /** A car list's columns, in the words of a header, with "other" for one to skip. */
  columns?: string;
  finish?: string;
  timeout?: string | 0;
  quick?: boolean;
  explain?: boolean;
  byRows?: boolean;
  memory?: string | number;
  work?: string | number;
}

/** The caller's hold on a call while it runs. */
interface Controls {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

interface Recipe {
  puzzle?: string;
  width?: number;
  height?: number;
  slides?: number;
  walls?: number;
  seed?: number;
  count?: number;
  lastSlides?: number;
  box?: boolean;
}

interface Generated {
  /** Each as text. */
  puzzles: string[];
  /** Why there are fewer than were asked for. */
  error?: InputError;
}

interface Api {
  /** Answers a text that holds one puzzle. */
  solve(board: string, options?: Options & Controls): Promise<Result>;
  /** Answers each puzzle of a text, in order. */
  solveAll(text: string, options?: Options & Controls): Promise<Result[]>;
  /** Judges an answer to a text that holds one puzzle. */
  check(board: string, answer: string, options?: Options & Controls): Promise<Verdict>;
  /** Makes new puzzles, all different. */
  generate(recipe?: Recipe, options?: Options & Controls): Promise<Generated>;
}
