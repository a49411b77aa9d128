// The page's state. All of it is replaced, and never changed in place.

/** A puzzle being played or followed. The position is `moves`, then `at` of the answer's, then `part` of its next. */
interface Game {
  moves: Move[];
  /** The answer from after `moves`, and how much of it is on show. */
  answer?: Result;
  shown?: "hint" | "answer";
  at: number;
  part: number;
  /** A hint or an answer has been seen since the game began. */
  helped?: boolean;
}

/** All that a person has typed, drawn, played or waited for on one board. It is what is undone and stored. */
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
  /** Which level this is, if it is one. */
  level?: Level;
  /** The colours that pieces had in a picture, by name. */
  paints?: Record<string, string>;
}

/** A level of a pack, from 0, or the daily puzzle of a date. */
type Level = { pack: string; number: number } | { date: string };

/** Moves to step through: an answer, or someone's attempt. */
interface Tape {
  /** The moves that lead from the start to the first of these. */
  before: Move[];
  moves: Move[];
  /** How many have been made. */
  at: number;
  /** What the last position is, if it is special. */
  ending?: "solved" | "crash";
  /** An illegal move that follows the last one. */
  fault?: Move;
}

/** The worker's present job. A survey finds the fewest moves, unasked, while the user plays or draws. */
interface Task {
  kind: string;
  controller: AbortController;
}

interface State {
  doc: Doc;
  /** The documents before and after this one, nearest last. */
  past: Doc[];
  future: Doc[];
  /** The best results known, by position and metric. They are facts, so Undo leaves them. */
  answers: Map<string, Result>;

  /** What the engine makes of the document, once it has loaded. */
  reading: Reading | null;
  start: Snapshot | null;
  /** Names the chosen puzzle by what it is, not by where it stands. */
  key: string;
  game: Game;

  task: Task | null;
  /** The task has run long enough to be worth showing, or is suspended. */
  busy: boolean;
  paused: boolean;

  /** The verdicts on the attempt, and the tape of the one being watched. The game waits meanwhile. */
  verdicts: Verdict[] | null;
  review: Tape | null;
  playing: boolean;
  speed: number;
  /** Milliseconds that pieces take to reach their new places. */
  pace: number;

  /** What the person came for. */
  place: "solve" | "play" | "make";
  editing: boolean;
  tool: string;
  /** The piece that the keys move, or that waits to be swapped. */
  chosen: string | null;
  /** The pieces being dragged, and how far, in cells. */
  held: { pieces: string[]; by: Cell } | null;
  /** The cells that a stroke of the editor covers so far. */
  sketch: Box | null;
  /** Where the keyboard stands in the editor. */
  cursor: Cell;
  zoom: number;
  /** The picture that the board was read from, straightened, to be drawn under it. It is never stored. */
  tracing: Tracing | null;

  /** A fault that stays on show until it is dismissed. */
  notice: string;
}

interface Tracing {
  image: string;
  doubtful: string[];
}

/** A button that says what to do next. */
interface Action {
  label: string;
  run(): unknown;
  /** With an icon, a side button shows no words. */
  icon?: string;
  disabled?: boolean;
  working?: boolean;
  /** Not to be made prominent, though it is in the middle. */
  quiet?: boolean;
}

/** How things stand, and what to do next. */
interface Prompt {
  lead?: string;
  rest?: string;
  left?: Action;
  main?: Action;
  right?: Action;
}
