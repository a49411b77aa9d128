// What the engine takes and gives. Rows and columns count from 0 at the top left, inside the frame.

type Metric = "steps" | "slides";
type Heading = "n" | "s" | "w" | "e";

interface Cell {
  row: number;
  col: number;
}

interface Move {
  piece: string;
  dir: Heading | "left" | "right";
  count: number;
}

interface Piece extends Cell {
  name: string;
  width: number;
  height: number;
  /** Robots only. */
  heading?: Heading;
  /** Tiles only: where the tile stands in the goal. */
  home?: Cell;
}

interface Order {
  piece: string;
  action: "L" | "R" | "F";
  count: number;
}

interface Layout {
  puzzle: string;
  width: number;
  height: number;
  pieces: Piece[];
  walls?: Cell[];
  /** On the frame: row -1 or height, or column -1 or width. */
  exit?: Cell;
  target?: string;
  orders?: Order[];
}

/** Why some input was refused. Line and column count from 1 in the text as given. */
interface InputError {
  message: string;
  line?: number;
  column?: number;
  /** What kind of fault it is, where a control could mend it. */
  code?: string;
}

interface Refusal {
  error: InputError;
}

interface Result {
  status: "solved" | "unsolvable" | "undecided" | "invalid" | "ok" | "crash";
  puzzle?: string;
  text?: string;
  moves?: Move[];
  metric?: Metric;
  steps?: number;
  slides?: number;
  optimal?: boolean;
  lowerBound?: number;
  blockers?: string[];
  reason?: string;
  limit?: "timeout" | "memory" | "work" | "quick" | "stopped";
  note?: string;
  error?: InputError;
  /** The page's own mark: someone has waited through a whole search for this. */
  waited?: boolean;
}

interface Verdict {
  status: "shortest" | "longer" | "unproven" | "unfinished" | "illegal" | "wrong" | "undecided" | "invalid";
  message: string;
  /** The legal moves, up to the first illegal one. */
  moves?: Move[];
  steps?: number;
  slides?: number;
  metric?: Metric;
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
  timeout?: string | 0;
  quick?: boolean;
  memory?: string | number;
  work?: string | number;
}

/** The caller's hold on a call while it runs. */
interface Controls {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A text, and what it leaves open. */
interface Written {
  text: string;
  options?: Options;
}

/** One puzzle of a text: the last that begins by `line`, or else number `index`, from 0. */
interface Source extends Written {
  index?: number;
  line?: number;
}

interface Position extends Source {
  moves?: Move[];
}

/** What the engine makes of a text, and of its chosen puzzle. That has an error, or else the last two. */
interface Reading {
  index: number;
  /** How many puzzles there are, unless there are `more`, and which of them cannot be read. */
  count: number;
  more: boolean;
  faulty: number[];
  format: string;
  firstLine: number;
  lastLine: number;
  /** What the reader had to assume. */
  note?: string;
  error?: InputError;
  start?: Look;
  /** The puzzle written on its own. */
  alone?: Written;
}

interface Look {
  layout: Layout;
  legal: Move[];
  solved: boolean;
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

/** The hardest position that a lot's cars can reach, or the hardest found if the search was not `complete`. */
interface Hardest {
  written: Written;
  before: number;
  slides: number;
  positions: number;
  complete: boolean;
}

interface Point {
  x: number;
  y: number;
}

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** Of the grid, clockwise from the lot's top left. They are looked for if not given. */
  corners?: Point[];
}

interface PictureReading {
  text: string;
  corners: Point[];
  doubtful: string[];
  /** By car, as 0xRRGGBB. */
  colours: Record<string, number>;
}

interface Engine {
  /** Settles once the instant calls can be made. Rejects with an Error fit to show. */
  readonly ready: Promise<void>;
  open(source: Source): Reading;
  /** The open puzzle after some moves. Only those that differ from the last call's are played. */
  after(moves: Move[]): Look | Refusal;
  readAll(text: string, options: Options, most: number): { layout: Layout; alone: Written }[] | Refusal;
  draw(layout: Layout): Written | Refusal;
  decode(file: Uint8Array): { text: string } | Refusal;

  /** These run in the worker, in turn, and reject only when the solver has died. */
  solve(position: Position, controls?: Controls): Promise<Result>;
  /** A verdict for each puzzle of the text, and one more if there are answers to spare. */
  check(written: Written, answer: string, controls?: Controls): Promise<Verdict[] | Refusal>;
  /** Hands over the texts of the puzzles as they are made. */
  generate(
    recipe: Recipe,
    options: Options,
    controls: Controls & { onResults(texts: string[]): void },
  ): Promise<Partial<Refusal>>;
  harder(source: Source, controls?: Controls): Promise<Hardest | Refusal>;
  readPicture(pixels: Pixels, controls?: Controls): Promise<PictureReading | Refusal>;
  /** Suspends the search that was given this signal, or lets it go on. */
  pause(pausing: boolean, signal?: AbortSignal): void;
}

/** The one object that the page's scripts share. Other declaration files may add to it. */
interface ValetNamespace {
  engine: Engine;
}

declare var Valet: ValetNamespace;
declare var solve: (board: string, options?: Options & Controls) => Promise<Result>;
declare var solveAll: (text: string, options?: Options & Controls) => Promise<Result[]>;
