export const peg = (kind, x, y, size = 24) => ({ kind, x, y, angle: 0, size });
export const block = (x, y, width, height, angle = 0) => ({ kind: 'block', x, y, angle, width, height });
export const designWith = (objects, more = {}) => ({
  name: 'Test',
  shots: 10,
  goal: 'score',
  objects,
  ...more,
});
export const brick = (colour, x, y, width, more = {}) => ({
  kind: 'brick',
  colour,
  x,
  y,
  angle: 0,
  width,
  height: 20,
  ...more,
});
export const bumper = (x, y, size = 60) => ({ kind: 'bumper', x, y, angle: 0, size });
export const portal = (x, y, pair = 0) => ({ kind: 'portal', x, y, angle: 0, size: 60, pair });
