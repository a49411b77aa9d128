// Puzzles for the tests of the engine, the built site and the Cloudflare Worker.

export const lot = ["*******", "*AAAC ^", "*   C *", "*BB C *", "*     *", "*******"].join("\n");
export const lotAnswer = "Cs\nAe\nAe\nAe";
export const trappedLot = ["******", "*AABB^", "******"].join("\n");
export const eight = "2 3 4 1 5 x 7 6 8";
export const robots = "1\n5 4\n2 2\n1 1 E\n5 4 W\n1 F 7\n2 F 7";

/** A seeded, solvable shuffle. From 5×5 up, no search ever finishes proving one. */
export function shuffledTiles(side) {
  const cells = Array.from({ length: side * side }, (_, i) => i + 1);
  let blank = cells.length - 1;
  let seed = 1;
  for (let i = 0; i < 20_000; i++) {
    seed = (seed * 48271) % 2147483647;
    const [down, across] = [
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ][(seed >> 8) % 4];
    const [row, col] = [Math.floor(blank / side) + down, (blank % side) + across];
    if (Math.min(row, col) < 0 || Math.max(row, col) >= side) continue;
    cells[blank] = cells[row * side + col];
    blank = row * side + col;
  }
  cells[blank] = "x";
  return cells.join(" ");
}
