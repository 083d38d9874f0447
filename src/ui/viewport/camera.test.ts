import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

function cameraOn(width, height, density = 1) {
  const camera = new Camera({ width, height });
  camera.resize({ width: 824, height: 624 }, density);
  camera.settle();
  return camera;
}

test('a board that fits is centred, at a whole number of device pixels a unit', () => {
  expect(cameraOn(30, 16).framing).toEqual({ x: 22, y: 104, scale: 26 });
  expect(cameraOn(30, 16, 2).framing.scale).toBe(26.5);
});

test('zooming keeps the point under the pointer', () => {
  const camera = cameraOn(255, 255);
  camera.zoomTo(20);
  camera.settle();
  const before = camera.toBoard({ x: 200, y: 300 });
  camera.zoomBy(2, { x: 200, y: 300 });
  camera.settle();
  expect(camera.scale).toBe(40);
  expect(camera.toBoard({ x: 200, y: 300 })).toEqual(before);
});

test('steps of zoom too small to change a pixel add up', () => {
  const camera = cameraOn(255, 255);
  camera.zoomTo(20);
  for (let step = 0; step < 70; step++) camera.zoomBy(1.01);
  expect(camera.scale).toBe(40);
});

test('no gesture loses the board, and every motion comes to rest', () => {
  const point = fc.record({
    x: fc.integer({ min: -3000, max: 3000 }),
    y: fc.integer({ min: -3000, max: 3000 }),
  });
  const gesture = fc.oneof(
    point.map((by) => (camera) => camera.panBy(by)),
    point.map(
      ({ x, y }) =>
        (camera) =>
          camera.fling({ x: x / 500, y: y / 500 }),
    ),
    fc.tuple(fc.nat(40), point).map(
      ([tenths, about]) =>
        (camera) =>
          camera.zoomBy(tenths / 10, about),
    ),
  );
  fc.assert(
    fc.property(fc.array(gesture), (gestures) => {
      const camera = cameraOn(255, 40);
      for (const make of gestures) make(camera);
      let frames = 0;
      while (camera.step(16) && frames < 200) frames++;
      expect(frames).toBeLessThan(200);
      const middle = camera.toBoard(camera.centre);
      expect([middle.x > 0, middle.x < 255, middle.y > 0, middle.y < 40]).toEqual([true, true, true, true]);
    }),
  );
});
