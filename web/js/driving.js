"use strict";

/** Turns drags, taps and keys into the game's moves. The engine's list of legal moves sets how far each may go. */
const Driving = (() => {
  const { state } = Store;
  /** A press that wanders less than this, in cells, is a tap. */
  const TAP = 0.15;

  /** @type {(name: string | null) => Move[]} */
  const movesOf = (name) => state.now?.legal.filter(({ piece }) => piece === name) ?? [];

  /** What is on show, which may be part of the way through an answer. */
  function shown() {
    const look = state.at > 0 ? Valet.engine.look({ ...Source.session(), moves: Stage.movesShown() }) : state.now;
    return look && !("error" in look) && !look.solved ? look : null;
  }

  /** @param {Move} move */
  function play(move) {
    Game.takeOver();
    Game.play(move);
  }

  /** Whether a move would solve the puzzle. @param {Move} move */
  function wins(move) {
    const look = Valet.engine.look({ ...Source.session(), moves: [...Stage.movesShown(), move] });
    return "solved" in look && look.solved;
  }

  /**
   * A tapped tile slides towards the gap, pushing those in between.
   * @param {Piece} tile
   * @param {Look} look
   */
  function push(tile, { layout, legal }) {
    for (const { piece, dir } of legal) {
      const front = /** @type {Piece} */ (Geometry.named(layout, piece));
      const behind = Geometry.along(tile, front, dir);
      if (behind < 0 || !Geometry.same(Geometry.shifted(tile, dir, behind), front)) continue;
      for (let i = 0; i <= behind; i++) {
        play({ piece: Geometry.pieceAt(layout, Geometry.shifted(front, dir, -i))?.name ?? "", dir, count: 1 });
      }
    }
  }

  /** @type {(from: Cell) => Stroke | undefined} */
  function press(from) {
    const look = shown();
    const piece = look && Geometry.pieceAt(look.layout, from);
    if (!piece) return;
    const legal = look.legal.filter((move) => move.piece === piece.name);
    Store.update({ playing: false, chosen: null });

    /** The legal move that a drag points along, and how much of it. @param {Cell} to */
    function pull(to) {
      const move = legal.find(({ dir }) => Geometry.along(from, to, dir) > 0);
      return move && { move, cells: Math.min(move.count, Geometry.along(from, to, move.dir)) };
    }

    return {
      move(to) {
        const pulled = pull(to);
        const by = Geometry.shifted({ row: 0, col: 0 }, pulled?.move.dir ?? "n", pulled?.cells ?? 0);
        Store.update({ held: { piece: piece.name, by } });
      },
      end(to) {
        const tapped = Math.hypot(to.row - from.row, to.col - from.col) < TAP;
        const pulled = pull(to);
        if (look.layout.puzzle === "tiles") {
          if (tapped || !legal.length || (pulled?.cells ?? 0) > 0.25) push(piece, look);
        } else if (tapped) {
          // A tap nudges a car towards the end that was tapped, or else the only way that it can go.
          const middle = { row: piece.row + piece.height / 2, col: piece.col + piece.width / 2 };
          const move = legal.find(({ dir }) => Geometry.along(middle, to, dir) > 0) ?? legal[0];
          if (move) play({ ...move, count: 1 });
        } else if (pulled && pulled.cells >= 0.5) {
          // A finger can hardly drag past the edge of a phone, so reaching the exit counts as taking it.
          const count = Math.round(pulled.cells);
          play(count === pulled.move.count - 1 && wins(pulled.move) ? pulled.move : { ...pulled.move, count });
        }
      },
    };
  }

  /** @param {Piece} car */
  function choose(car) {
    Store.update({ chosen: car.name });
    const ways = movesOf(car.name).map(({ dir, count }) => `${Words.WAY[dir]} ${count}`);
    const can = ways.length ? `can go ${ways.join(" or ")}` : "is boxed in";
    Notices.announce(`Car ${car.name}, row ${car.row + 1}, column ${car.col + 1}, ${can}`);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Heading} [dir] the arrow pressed, if it was one
   * @returns {boolean} whether the key meant something
   */
  function key({ key, shiftKey }, dir) {
    const look = shown();
    if (!look) return false;
    const { pieces, puzzle, target } = look.layout;
    if (dir) {
      const name = state.chosen ?? target;
      const move = look.legal.find((move) => move.dir === dir && (puzzle === "tiles" || move.piece === name));
      if (puzzle === "parking") Store.update({ chosen: name });
      if (move) play({ ...move, count: shiftKey ? move.count : 1 });
      else Notices.announce(`${puzzle === "tiles" ? "No tile can" : `Car ${name} cannot`} go ${Words.WAY[dir]}`);
      return true;
    }
    if (puzzle === "tiles") return false;
    const place = pieces.findIndex(({ name }) => name === state.chosen);
    const next = pieces.at(shiftKey ? Math.max(place, 0) - 1 : (place + 1) % pieces.length);
    const car =
      key === " " ? next : (Geometry.named(look.layout, key) ?? Geometry.named(look.layout, key.toUpperCase()));
    if (!car) return false;
    Game.takeOver();
    choose(car);
    return true;
  }

  return { press, key };
})();
