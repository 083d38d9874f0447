export const peg = (kind, x, y, size = 24) => ({ kind, x, y, angle: 0, size });
export const block = (x, y, width, height, angle = 0) => ({ kind: 'block', x, y, angle, width, height });
export const designWith = (objects, more = {}) => ({
  name: 'Test',
  shots: 10,
  goal: 'score',
  objects,
  ...more,
});
