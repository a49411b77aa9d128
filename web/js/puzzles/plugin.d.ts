// What a puzzle gives the page. The rules stay in the engine: a plug-in only draws, words, and turns gestures into
// moves or layouts.

interface PuzzlePlugin {
  /** For a heading: "Car park". */
  title: string;
  /** Texts by name, with a slash for each line end. */
  examples: Record<string, string>;
  /**
   * The first example as the engine would lay it out. The page opens on the first puzzle's, before the engine arrives.
   */
  opening?: Layout;
  view(layout: Layout, extras: ViewExtras): View;
  words: PuzzleWords;

  /** The options that can matter to it. */
  settings?: Setting[];
  /** Names the way of solving that the options ask for, unless that is the shortest. Its answers claim no proof. */
  method?(options: Options): string | undefined;
  /**
   * Whether to ask the engine why each move is made. Hints then come a little at a time, captions give the reasons,
   * and the view's scenes have `why`, `mentioned` and `hinted`, which `pieceLayer` in ui/sprites.js draws.
   */
  explains?: boolean;
  /**
   * Whether a move is made in one gesture with the one before it. Such a run is pointed out, listed, stepped over and
   * hinted as one, in the words of `words.run`.
   */
  continues?(move: Move, previous: Move): boolean;
  /** The length of some moves, if that is not how many they are. */
  cost?(moves: Move[], metric?: string): number;
  /** Milliseconds that a move takes at 1×, if not the usual. */
  duration?: number;
  /** The class that gives a piece's moves its colour. */
  paint?(piece: string, layout: Layout): string;
  mostZoom?: number;
  /** The finished position, if someone with only a printed card could not guess it. */
  unusualGoal?(layout: Layout): Layout | undefined;

  /** Absent if there are no moves to choose. */
  input?: PlayInput;
  /** Absent if it is only ever typed. */
  editor?: PuzzleEditor;
  /**
   * Absent if the engine cannot read it from a picture. It needs an editor with a `blank`, and a view that shows
   * `picture`.
   */
  pictures?: PuzzlePictures;
  /** The fields of the form, if it can be generated. "count" is where the size of the set is asked for. */
  recipe?: (RecipeField | "count")[];
  /** Whether the engine can make it harder. */
  getsHarder?: boolean;
}

/**
 * The control for one option. With neither a switch nor a menu, it takes a short word. Puzzles may name the same
 * option, each with its own label and choices.
 */
interface Setting {
  name: keyof Options;
  label: string;
  /** The choices' labels, by value. */
  switch?: Record<string, string>;
  menu?: Record<string, string>;
  /** A menu's last choice may be a line of text, which begins as `first` of the board. */
  own?: { label: string; placeholder: string; first(board: Written): string };
  /** The value in force when none is set. Without this, a switch stands at its first choice. */
  usual?(layout: Layout): string | undefined;
  /** Its name beside the answer, if it changes the puzzle. One without a tag only chooses among the answers. */
  tag?: string;
  /** The words of a button on the answer's card that turns a switch to a value, by value. */
  offers?: Record<string, string>;
  /** Follows an error whose code is the option's name. */
  advice?: string;
}

/** A part of a Recipe, or one of the puzzle's settings. A boolean gets a tick box, and a number a number field. */
interface RecipeField {
  name: keyof Recipe | keyof Options;
  label: string;
  value: number | string | boolean;
  min?: number;
  max?: number;
  /** With this, it may be left empty. */
  placeholder?: string;
  menu?: Record<string, string>;
  /** Values that are one tap away, by label. */
  presets?: Record<string, number>;
  setsOnly?: boolean;
}

interface PuzzleWords {
  /** Move number `i` of an answer, from 0. `called` is what `names` calls its piece, if anything. */
  move(move: Move, i: number, layout: Layout, called?: string): string;
  /** A run of two moves or more. */
  run?(moves: Move[], called?: string): string;
  /** What to call pieces that have a picture's colours, by name: "green car". */
  names?(layout: Layout, paints: Record<string, string>): Record<string, string>;
  /** What Copy answer gives, if not the engine's `text`. A string among the runs is the name of a stage. */
  copy?(runs: (Move[] | string)[], text: string): string;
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
  detail?(result: Result, runs: number): string;
  blockers?(count: number): string;
  /** The card for a status that only this puzzle has, and a word for the move that brings it about. */
  outcome?(result: Result): CardReport;
  endings?: Partial<Record<Result["status"], string>>;
}

interface Box extends Cell {
  width: number;
  height: number;
}

interface ViewExtras {
  paints?: Doc["paints"];
  picture?: Picture;
}

/** One moment, for a view to draw. The view animates from whatever it drew before. */
interface Scene extends Marks {
  /** The moves made since the view's layout. */
  moves: Move[];
  pace: number;
  ending?: Replay["ending"];
  blockers?: string[];
  /** A move to point out without making it. */
  arrow?: { move: Move; legal: boolean };
  /** The run that begins with the arrow's move, and while an answer is followed the two after it. */
  ahead?: Move[][];
  /** The reason for the arrow's move: the cells that it frees, and a ghost of the piece that will use them. */
  why?: Pick<Why, "cells" | "ghost">;
  /** A hint that keeps the move back: the pieces that it speaks of, and then the one to move. */
  mentioned?: string[];
  hinted?: string;
  /** The cells of each stage that is done, if no later move disturbs them. */
  finished?: Cell[][];
  /** A player's move that lost ground, beside the arrow's better one. */
  slip?: Move;
  /** The pieces that the editor has taken off the board. */
  unplaced?: string[];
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
  /** It goes nowhere, so one key press makes it. */
  isTap?: boolean;
}

/** The position that the game has reached, and what an input may do with it. */
interface PlayContext extends Snapshot {
  chosen?: string;
  /** The piece that a hint or an answer points out. */
  hinted?: string;
  mark(marks: Marks): void;
  /** Makes moves as one step of the history. */
  play(...moves: Move[]): void;
  /** Whether a move would solve the puzzle. */
  wins(move: Move): boolean;
}

/** The puzzle being drawn, and what an editor may do with it. */
interface EditContext {
  layout: Layout;
  tool: string;
  chosen?: string;
  /** The pieces that are still to be put on the board, in order. The layout has them somewhere meanwhile. */
  unplaced: string[];
  /** The document's options, and those of them that other puzzles of the text depend on too. */
  options: Options;
  sharedOptions: Options;
  mark(marks: Marks): void;
  /** Gives whether the layout is a puzzle. */
  commit(layout: Layout, details?: EditDetails): boolean;
}

interface EditDetails {
  /** Said in place of the engine's reason, if the layout is no puzzle. */
  refusal?: string;
  renamed?(oldName: string): string;
  /** If they are not the same as before. */
  unplaced?: string[];
  /** A piece that moved only to make way, so that any doubt about it stands. */
  displaced?: string;
  /** In place of those that the engine writes for the layout. */
  options?: Options;
}

interface PlayInput {
  press(point: Cell, context: PlayContext): Stroke | undefined;
  /** `dir` is the arrow pressed, if it was one. Gives whether the key meant something. */
  key(event: KeyboardEvent, dir: Heading | undefined, context: PlayContext): boolean;
}

interface PuzzleEditor {
  /** On the button: "Draw". */
  verb: string;
  /** By id, which also names the icon. The first is the usual one; with only one, none is shown. */
  tools: Record<string, { name: string; tip: string; drags?: boolean }>;
  press(point: Cell, context: EditContext): Stroke | undefined;
  erase?(context: EditContext, box: Box): void;
  resize?(context: EditContext, width: number, height: number): void;
  /** What the next tap will do, while that is not what the tool's tip says. */
  prompt?(context: EditContext): Pick<Prompt, "lead" | "rest"> | undefined;
  /** On the button that erases everything, if not "Clear". */
  clearing?: string;
  /** The text to begin with when there is none. */
  blank?: string;
}

/** Checking a board against the picture that it was read from. */
interface PuzzlePictures {
  /** On the button that lays the editor's blank board over a picture. */
  drawAs: string;
  /** What to look for, or else what was guessed and how to change it. */
  tip: string;
  guesses(guessed: Picture["guessed"]): string | undefined;
  /** What to say of a reading that cannot be solved, with any options under which it can. */
  unsolvable(result: Result): { text: string; offer?: { label: string; options: Options } };
  /** Mends the reading without opening the editor. */
  press(point: Cell, context: EditContext, guessed: Picture["guessed"]): Stroke | undefined;
}
