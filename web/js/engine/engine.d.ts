// What the page and the engine share, beyond public.d.ts.

interface Move {
  /** Only in what `leadingMove` gives: the straight legs after this one, if the piece goes round corners. */
  turns?: Move[];
}

interface Piece {
  /** Robots only. */
  heading?: Heading;
  /** Where it stands in the goal, if that names it. */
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

interface Result {
  /** Set by the page: someone has waited through a whole search for this. */
  waited?: boolean;
  /** Set by the page: the method that gave it, such as "By rows", if that does not look for the shortest. */
  method?: string;
}

interface Refusal {
  error: InputError;
}

/** A text, with the options that say how to read and solve it. */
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

/**
 * What the engine makes of a text, and of its chosen puzzle. That puzzle has an `error`, or else `start` and `alone`.
 */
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
  start?: Snapshot;
  /** The puzzle written on its own. */
  alone?: Written;
}

/** How one piece gets to a place while the others stand still. */
interface Route {
  piece: string;
  /** Where its top left corner ends. */
  to: Cell;
  moves: Move[];
}

interface Snapshot {
  layout: Layout;
  legal: Move[];
  /** Every place that a piece can reach, if pieces go round corners. */
  routes: Route[];
  solved: boolean;
}

/** The hardest position that a lot's cars can reach, or the hardest found if the search was not `complete`. */
interface Hardest {
  written: Written;
  before: number;
  slides: number;
  positions: number;
  complete: boolean;
}

/** A move that no shortest answer makes. */
interface Slip {
  /** Of the move in its game. */
  index: number;
  /** How much longer it makes the shortest way to finish, in the metric. */
  lost: number;
  /** A move from the same position that loses nothing. */
  better: Move;
  /** What remains of that move, if it goes round corners. */
  rest?: Move[];
}

interface Point {
  x: number;
  y: number;
}

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
  /** Of the grid, clockwise from the board's top left. They are looked for if not given. */
  corners?: Point[];
  /** The name of the puzzle to look for. It is worked out if not given. */
  puzzle?: string;
  /** The cells between the corners, which it needs. */
  size?: { width: number; height: number };
}

interface PictureReading {
  puzzle: string;
  text: string;
  corners: Point[];
  size: { width: number; height: number };
  /** The names of the pieces that the picture leaves in doubt. */
  doubtful: string[];
  /** What the picture does not show. */
  guessed: ("target" | "exit" | "size" | "blank" | "start")[];
  /** By car, as 0xRRGGBB. */
  colours: Record<string, number>;
}

/** These are answered at once, on the page's own thread. */
interface Questions {
  open(source: Source): Reading;
  /** The open puzzle after some moves. Only those that differ from the last call's are played. */
  after(moves: Move[]): Snapshot | Refusal;
  /** Moves from the start of the open puzzle, as the text of an answer. */
  write(moves: Move[]): { text: string } | Refusal;
  readAll(text: string, options: Options, most: number): { layout: Layout; alone: Written }[] | Refusal;
  draw(layout: Layout): Written | Refusal;
  decode(file: Uint8Array): { text: string } | Refusal;
}

/** Each search starts at once on a worker of its own, and rejects only if the solver dies. */
interface Engine extends Questions {
  /** Resolves once the engine goes on starting without this thread. */
  readonly underWay: Promise<void>;
  /** Settles once questions can be asked. Rejects with an Error fit to show. */
  readonly ready: Promise<void>;
  solve(position: Position, controls?: Controls): Promise<Result>;
  /** A verdict for each puzzle of the text, and one more if there are answers to spare. */
  check(written: Written, answer: string, controls?: Controls): Promise<Verdict[] | Refusal>;
  checkOne(source: Source, answer: string, controls?: Controls): Promise<Verdict | Refusal>;
  /** The first move of a game from the start that lost ground, if any did. It refuses if it has no proof in time. */
  firstSlip(source: Source, game: Move[], controls?: Controls): Promise<{ slip?: Slip } | Refusal>;
  /** Hands over the texts of the puzzles as they are made. */
  generate(
    recipe: Recipe,
    options: Options,
    controls: Controls & { onResults(texts: string[]): void },
  ): Promise<Partial<Refusal>>;
  harder(source: Source, controls?: Controls): Promise<Hardest | Refusal>;
  readPicture(pixels: Pixels, controls?: Controls): Promise<PictureReading | Refusal>;
  /** Suspends the `solve` that was given this signal, or lets it go on. */
  pause(pausing: boolean, signal?: AbortSignal): void;
}

declare var Valet: { engine: Engine };
