// The page's values. Documents and all that is in them are replaced, and never changed in place.

type Place = import("./place.js").Place;
type PlaceName = "solve" | "play" | "make";

/** All that differs between the places. */
interface Purpose {
  /** Where its boards are kept between visits. */
  shelf: import("../storage/shelf.js").Shelf;
  /** What it opens on when nothing has been kept. */
  first(): Partial<Doc>;
  /** Whether opening a board is a step that Undo takes back. If not, each board has a history of its own. */
  undoesBoards: boolean;
  /** The prompt while the board is being viewed. */
  prompt(): Prompt;
  /** What to do once the puzzle is solved, if there is more to do than start again. */
  next?(): Action | undefined;
  /** What Ctrl+Enter does, and what the key `?` does. */
  submit(): unknown;
  hint?(): unknown;
  /** A board's link and its fewest moves, where the place knows them without the engine. */
  link?(doc: Doc): string;
  fewest?(doc: Doc): number | undefined;
}

/** A puzzle being played or followed. The position is `moves`, then `at` of the answer's, then `part` of its next. */
interface Game {
  moves: Move[];
  /** The answer that goes on from `moves`, and whether it is on show as a hint or in full. */
  answer?: Result;
  shown?: "hint" | "answer";
  /** How far a gradual hint has got, until it shows the move: it has told the move's aim, or its piece too. */
  told?: "aim" | "piece";
  at: number;
  part: number;
  /** A hint or an answer has been seen since the game began. */
  helped?: boolean;
}

/** All that a person has typed, drawn, photographed, played or waited for on one board. It is what is undone. */
interface Doc {
  /** The same through every edit, until another board takes this one's place. */
  id: string;
  text: string;
  options: Options;
  /** The chosen puzzle of the text, from 0. */
  index: number;
  /** By the puzzle's key, so that a game outlasts any change that leaves its puzzle as it was. */
  games: Record<string, Game>;
  /** What is pasted under Check my answer. */
  attempt: string;
  /** Which level this is, in Play. */
  level?: Level;
  /** How many puzzles were asked for, if Make generated this. */
  ordered?: number;
  /** The colours that pieces had in a picture, by name. */
  paints?: Record<string, string>;

  /** These two are never stored. */
  picture?: Picture;
  mode?: Mode;
}

/** A level of a pack, from 0, or the daily puzzle of a date. */
type Level = PackLevel | { date: string };
type PackLevel = { pack: string; number: number };

/** The picture that a board was read from, or is drawn over. */
interface Picture {
  pixels: ImageData;
  corners: Point[];
  /** The address of what lies between the corners, straightened. */
  image: string;
  /** The pieces that may have been misread. */
  doubtful: string[];
  /** What the picture did not show. */
  guessed: PictureReading["guessed"];
}

/** What the person is doing with the board. Each has its rules in modes/. */
type Mode =
  | { name: "viewing" | "following" }
  | { name: "confirming" }
  | { name: "reviewing"; report: CardReport; replay: Replay }
  | { name: "drawing"; tool: string; unplaced?: string[] }
  | {
      name: "placing";
      pixels: ImageData;
      corners: Point[];
      puzzle?: string;
      whole?: boolean;
      fault?: string;
      before?: Mode;
    };

type ModeNamed<Name extends Mode["name"]> = Mode & { name: Name };

interface ModeRules<M = Mode> {
  prompt(place: Place, mode: M): Prompt;
  /** What the board shows. Without this, it is the starting position. */
  scene?(place: Place, mode: M): Partial<Scene>;
  /** What the card says, if there is to be one. */
  report?(place: Place, mode: M): CardReport | undefined;
  /** What pointers and keys do on the board. */
  input?: "play" | "draw";
  /** The stroke that a press begins, where it does not play. */
  press?(place: Place, point: Cell): Stroke | undefined;
  /** Whether the document's picture lies under the board. */
  showsPicture?: boolean;
}

/** Moves to step through: an answer, or someone's attempt. */
interface Replay {
  moves: Move[];
  /** How many have been made. */
  at: number;
  /** The index at which each run of moves begins, and then their number. */
  bounds: number[];
  why?: Why[];
  stages?: Stage[];
  /** The first move that lost ground, in a player's own game. */
  slip?: Slip;
  /** The status of the result that the last move brings about, such as "solved". */
  ending?: Result["status"];
  /** An illegal move that follows the last one. */
  fault?: Move;
}

/** What a pointer or the keyboard is marking on the board. None of it is in the document. */
interface Marks {
  /** The piece that the keys move, or that waits to be swapped. */
  chosen?: string;
  /** The pieces being dragged, and how far, in cells. */
  held?: { pieces: string[]; by: Cell };
  /** The cells that a stroke of the editor covers so far. */
  sketch?: Box;
  /** Where the keyboard stands in the editor. */
  cursor?: Cell;
}

/** What the engine made of a text, with the key of its chosen puzzle. */
interface OpenText extends Reading {
  source: Source;
  key: string;
}

type StoredAnswers = [position: string, result: Result][];

interface Job {
  controller: AbortController;
  /** The position that a search is about. */
  position?: string;
  /** What to say under the board meanwhile, for a job that is about to replace it. */
  message?: string;
  /** It has run long enough to be worth showing. */
  slow?: boolean;
  paused?: boolean;
  /** The person has asked for it to go on, so it is not suspended for taking long. */
  extended?: boolean;
}

/** A button that says what to do next. */
interface Action {
  label: string;
  run(): unknown;
  /** With an icon, a side button shows no words. */
  icon?: string;
  /** Shared by actions that are meant to be pressed one straight after the other, such as Hint and Move it. */
  series?: string;
  disabled?: boolean;
  working?: boolean;
  /** Not to be made prominent, though it is in the middle. */
  quiet?: boolean;
}

/** How things stand, and what to do next. */
interface Prompt {
  lead?: string;
  /** Beside the lead: "3 of 12". */
  count?: string;
  rest?: string;
  left?: Action;
  main?: Action;
  right?: Action;
  /** Less common actions, as small buttons under those. */
  choices?: Action[];
}

/** What the card says of an answer or a verdict. */
interface CardReport {
  headline: string;
  badge?: string;
  tone?: "good" | "bad";
  detail?: string;
}
