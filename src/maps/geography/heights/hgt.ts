// SRTM's format: a square of big-endian heights over one degree, north first. Only its name says which degree.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { checkRoom, type HeightGrid, longitudeNear, wholeMetres } from './grid.ts';

const CORNER = /([NS])(\d\d)_?([EW])(\d{3})(?!\d)/i;

export function readHgt(name: string, bytes: Uint8Array, room: number): HeightGrid {
  const side = Math.sqrt(bytes.length / 2);
  // Heights lie a whole number of seconds apart, which tells a file that was cut off at a square size.
  if (!Number.isInteger(side) || side < 2 || 3600 % (side - 1) !== 0)
    throw new BadInput(
      phrase('it is cut off or damaged: its {count} bytes are no square of heights, such as 1201 by 1201', {
        count: bytes.length,
      }),
    );
  checkRoom(side, side, room);
  const [south, west] = cornerOf(name);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const metres = new Int16Array(side * side);
  for (let at = 0; at < metres.length; at++) metres[at] = wholeMetres(view.getInt16(2 * at));
  // The outer heights lie on the degree's very edge.
  const steps = side - 1;
  return {
    columns: side,
    rows: side,
    metres,
    cellOf: (longitude, latitude) => [
      (longitudeNear(longitude, west) - west) * steps + 0.5,
      (south + 1 - latitude) * steps + 0.5,
    ],
    placeOf: (column, row) => [west + (column - 0.5) / steps, south + 1 - (row - 0.5) / steps],
  };
}

function cornerOf(name: string): [south: number, west: number] {
  const [, up = '', latitude, across = '', longitude] = CORNER.exec(name) ?? [];
  const south = Number(latitude) * (/S/i.test(up) ? -1 : 1);
  const west = Number(longitude) * (/W/i.test(across) ? -1 : 1);
  if (south < 90 && south >= -90 && Math.abs(west) <= 180) return [south, west];
  throw new BadInput(
    phrase('its name must give its south-west corner, as in N50E005.hgt. Give it its first name back'),
  );
}
