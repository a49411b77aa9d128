// What a puzzle gives the page. The rules stay in the engine: a plug-in only draws, words, and turns gestures into
// moves or layouts.

interface PuzzlePlugin {
  /** For a heading: "Car park". */
  title: string;
  /** Texts by name, with a slash for each line end. */
  examples: Record<string, string>;
  view(layout: Layout, extras: ViewExtras): View;
  words: PuzzleWords;

  /** The options that can matter to it. */
  settings?: (keyof Options)[];
  /** The length of some moves, if that is not how many they are. */
  cost?(moves: Move[], metric?: string): number;
  /** Milliseconds that a move takes at 1×, if not the usual. */
  duration?: number;
  /** The class that gives a piece's moves its colour. */
  paint?(piece: string, layout: Layout): string;
  mostZoom?: number;

  /** Absent if there are no moves to choose. */
  input?: PlayInput;
  /** Absent if it is only ever typed. */
  editor?: PuzzleEditor;
  /** The usual recipe, if it can be generated. The form offers just these fields. */
  recipe?: Recipe & { goal?: string };
}

interface PuzzleWords {
  /** Move number `i` of an answer, from 0. */
  move(move: Move, i: number, layout: Layout): string;
  /** What a screen reader calls the drawing, and a piece. */
  drawing(layout: Layout): string;
  piece?: string;
  invitation: string;
  keys: string;
  /** The shape of an answer to check. */
  sample: string;
  /** The word for one unit of an answer's length, if not "move". */
  unit?(metric?: string): string;
  /** The headline for no answer, and more to say of a result, on its card and on the board. */
  unsolvable?: string;
  detail?(result: Result): string;
  blockers?(count: number): string;
}

interface Box extends Cell {
  width: number;
  height: number;
}

interface ViewExtras {
  paints?: Doc["paints"];
  tracing?: Tracing | null;
}

/** One moment, for a view to draw. The view animates from whatever it drew before. */
interface Scene {
  /** The moves made since the view's layout. */
  moves: Move[];
  pace: number;
  ending?: Tape["ending"];
  held?: State["held"];
  chosen?: string | null;
  blockers?: string[];
  /** A move to point out without making it. */
  arrow?: { move: Move; legal: boolean };
  sketch?: Box | null;
  cursor?: Cell | null;
}

/** A drawing of one layout, at 100 units to a cell with the first cell at the origin. */
interface View {
  svg: SVGSVGElement;
  /** Draws the scene, and returns the point that a zoomed board should keep in sight. */
  show(scene: Scene): Point | undefined;
}

/** A drag in progress. Points are in cells, with fractions. */
interface Stroke {
  move(point: Cell): void;
  end(point: Cell): void;
}

interface PlayInput {
  press(point: Cell, look: Snapshot): Stroke | undefined;
  /** `dir` is the arrow pressed, if it was one. Gives whether the key meant something. */
  key(event: KeyboardEvent, dir: Heading | undefined, look: Snapshot): boolean;
}

interface PuzzleEditor {
  /** On the button: "Draw". */
  verb: string;
  /** By id, which also names the icon. The first is the usual one; with only one, none is shown. */
  tools: Record<string, { name: string; tip: string; drags?: boolean }>;
  press(point: Cell, layout: Layout): Stroke | undefined;
  /** These hand their layouts to `Editor.commit`. */
  erase?(layout: Layout, box: Box): void;
  resize?(layout: Layout, width: number, height: number): void;
  /** The text to begin with when there is none. */
  blank?: string;
}
