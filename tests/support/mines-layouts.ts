// A Minesweeper solver that lists every layout. It shares no code with the real one, which is tested against it.

export function around(width, height, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]))
    .filter(([nx, ny]) => nx >= 0 && ny >= 0 && nx < width && ny < height && (nx !== x || ny !== y))
    .map(([nx, ny]) => ny * width + nx);
}

/** Every way to pick `count` of the items. */
export function picks(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, at) => picks(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]));
}

/** The lists of mines that fit the digits of a scene. */
export function layoutsOf({ width, height, mines, rows }) {
  const faces = rows.join('').split('');
  const covered = [...faces.keys()].filter((cell) => !/\d/.test(faces[cell]));
  const numbers = faces.flatMap((face, cell) =>
    /\d/.test(face) ? [[Number(face), around(width, height, cell)]] : [],
  );
  return picks(covered, mines).filter((layout) =>
    numbers.every(([value, cells]) => cells.filter((cell) => layout.includes(cell)).length === value),
  );
}

/** For each cell, the share of layouts with a mine there, or null if it is open. */
export function chancesByListing(scene) {
  const layouts = layoutsOf(scene);
  return scene.rows
    .join('')
    .split('')
    .map((face, cell) =>
      /\d/.test(face) ? null : layouts.filter((layout) => layout.includes(cell)).length / layouts.length,
    );
}

/** Numbers two cells apart, which tie the whole board into one knot. Returns the mines and the open cells. */
export function lattice(side, below) {
  const isOpen = (cell) => (cell % side) % 2 === 1 && Math.floor(cell / side) % 2 === 1;
  const cells = Array.from({ length: side * side }, (_, cell) => cell);
  const laid = cells.map((cell) => (!isOpen(cell) && below(5) < 2 ? '*' : '.'));
  const touchesMine = (cell) => around(side, side, cell).some((near) => laid[near] === '*');
  const rows = laid.join('').match(new RegExp(`.{${side}}`, 'g'));
  return { rows, open: cells.filter((cell) => isOpen(cell) && touchesMine(cell)) };
}
