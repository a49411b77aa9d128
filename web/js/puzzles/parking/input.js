"use strict";

/** Driving: drags, taps and keys become a car's moves. @type {PlayInput} */
const Driving = (() => {
  const { state } = Store;

  /** @type {PlayInput["press"]} */
  function press(from, look) {
    const car = Geometry.pieceAt(look.layout, from);
    const legal = look.legal.filter(({ piece }) => piece === car?.name);
    if (!car || legal.length === 0) return;
    /** The move that leads from one point towards another, or else any. @type {(a: Cell, b: Cell) => Move} */
    const towards = (a, b) => legal.find(({ dir }) => Geometry.along(a, b, dir) > 0) ?? legal[0];
    const middle = { row: car.row + car.height / 2, col: car.col + car.width / 2 };
    Store.update({ chosen: car.name });

    return {
      move: (to) => Drags.hold([car.name], towards(from, to), from, to),
      end(to) {
        if (Drags.tapped(from, to)) return Game.play({ ...towards(middle, to), count: 1 });
        const move = towards(from, to);
        const count = Math.round(Drags.pulled(move, from, to));
        // A finger can hardly drag past the edge of a phone, so reaching the exit counts as taking it.
        if (count > 0) Game.play(count === move.count - 1 && Game.wins(move) ? move : { ...move, count });
      },
    };
  }

  /** @type {(car: Piece, look: Snapshot) => void} */
  function choose({ name, row, col }, { legal }) {
    Store.update({ chosen: name });
    const ways = legal.filter(({ piece }) => piece === name).map(({ dir, count }) => `${Words.WAY[dir]} ${count}`);
    const can = ways.length ? `can go ${ways.join(" or ")}` : "is boxed in";
    Notices.announce(`Car ${name}, row ${row + 1}, column ${col + 1}, ${can}`);
  }

  /** @type {PlayInput["key"]} */
  function key({ key, shiftKey }, dir, look) {
    const { layout, legal } = look;
    if (dir) {
      const name = state.chosen ?? ((state.game.shown && Game.next(state.game)?.piece) || layout.target);
      const move = legal.find((move) => move.dir === dir && move.piece === name);
      Store.update({ chosen: name });
      if (move) Game.play({ ...move, count: shiftKey ? move.count : 1 });
      else Notices.announce(`Car ${name} cannot go ${Words.WAY[dir]}`);
      return true;
    }
    const place = layout.pieces.findIndex(({ name }) => name === state.chosen);
    const next = layout.pieces.at(shiftKey ? Math.max(place, 0) - 1 : (place + 1) % layout.pieces.length);
    const car = key === " " ? next : (Geometry.named(layout, key) ?? Geometry.named(layout, key.toUpperCase()));
    if (car) choose(car, look);
    return Boolean(car);
  }

  return { press, key };
})();
