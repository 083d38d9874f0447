// The .hexmap file, as docs/map-document.md lays it out.
import { deflateSync, Inflate } from 'fflate';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { digest as sha256 } from 'lib0/hash/sha256';
import * as Y from 'yjs';
import { about, BadInput, checkSize } from '../../core/bad-input.ts';
import { phrase, type Phrase } from '../../core/language.ts';
import { checkFormat } from '../../core/parser.ts';
import { sizeOf } from '../../kits/hex/index.ts';
import { HexMap } from './hex-map.ts';
import { inflateExactly } from './inflate.ts';
import { checkMapSize, META } from './meta.ts';
import { versionsOf } from './version-list.ts';
import { valueAt } from './writers.ts';

export const LARGEST_HEXMAP = 64 * 1024 * 1024;
export const LARGEST_DOCUMENT = 32 * 1024 * 1024;

/** As in PNG, the first and last bytes show if the file has been treated as text. */
const MAGIC = Uint8Array.from('\u0089HEXMAP\n', (letter) => letter.charCodeAt(0));
const FORMAT = 1;
export const MOST_PARTS = 1000;
/** The magic, the format and the file's length. */
const HEAD = 16;
const CHECKSUM = 32;

export function writeHexmap(map: HexMap): Uint8Array {
  checkParts(writtenParts(map).length);
  const document = Y.encodeStateAsUpdate(map.doc);
  checkDocumentSize(document.length);
  const { columns, rows } = sizeOf(map.meta.bounds);
  const images = imagesInUse(map).flatMap((hash) => map.images.get(hash) ?? []);
  const body = encoding.createEncoder();
  for (const number of [columns, rows, document.length, images.length]) encoding.writeUint32(body, number);
  for (const block of [deflateSync(document, { level: 4 }), ...images]) {
    encoding.writeUint32(body, block.length);
    encoding.writeUint8Array(body, block);
  }
  const file = new Uint8Array(HEAD + encoding.length(body) + CHECKSUM);
  checkSize(file.length, LARGEST_HEXMAP);
  file.set(MAGIC);
  const view = new DataView(file.buffer);
  view.setUint32(8, FORMAT, true);
  view.setUint32(12, file.length, true);
  file.set(encoding.toUint8Array(body), HEAD);
  file.set(sha256(file.subarray(0, -CHECKSUM)), file.length - CHECKSUM);
  return file;
}

/** The guide, one that lost a clash with it, and those of named versions; not one that was only replaced. */
export function imagesInUse(map: HexMap): string[] {
  const hashes = [
    ...map.rivals(META, 'guide:image').map(({ value }) => value),
    ...versionsOf(map).map(({ clocks }) => valueAt(map.doc.getMap(META), 'guide:image', clocks)),
  ];
  return [...new Set(hashes)].filter((hash) => typeof hash === 'string');
}

/** By its first bytes, even if it is cut off. */
export function isHexmap(file: Uint8Array): boolean {
  return file.length > 0 && file.subarray(0, MAGIC.length).every((byte, at) => byte === MAGIC[at]);
}

/** The length that a file states for its document when unpacked, or 0. It checks nothing. */
export function statedDocumentSize(file: Uint8Array): number {
  const at = HEAD + 8;
  return isHexmap(file) && file.length >= at + 4
    ? new DataView(file.buffer, file.byteOffset).getUint32(at, true)
    : 0;
}

export function readHexmap(file: Uint8Array): HexMap {
  const body = decoding.createDecoder(checkedBody(file));
  const take = (length: number): Uint8Array => {
    if (length > body.arr.length - body.pos) throw damaged(phrase('its parts do not fit in it'));
    return decoding.readUint8Array(body, length);
  };
  const number = (): number => decoding.readUint32(decoding.createDecoder(take(4)));
  const [columns, rows, size, images] = [number(), number(), number(), number()];
  checkMapSize(columns, rows);
  checkDocumentSize(size);
  const document = inflateExactly(Inflate, take(number()), size);
  if (!document) throw damaged(phrase('it does not unpack to the size that it states'));
  const map = new HexMap();
  try {
    Y.applyUpdate(map.doc, document);
  } catch {
    throw damaged(phrase('its records cannot be read'));
  }
  checkParts(writtenParts(map).length);
  if (map.meta.origin === '') throw damaged(phrase('there is no map in it'));
  // Copied, so that the whole file need not stay in memory.
  for (let image = 0; image < images; image++) map.addImage(new Uint8Array(take(number())));
  return map;
}

/** All that can be checked without reading more than the first bytes. */
export function checkFrame(file: Uint8Array): void {
  if (file.length === 0) throw new BadInput(phrase('it is empty'));
  if (!isHexmap(file))
    throw new BadInput(phrase('it is not a .hexmap file. A map from another program must be imported'));
  checkSize(file.length, LARGEST_HEXMAP);
  if (file.length < HEAD) throw new BadInput(phrase('it is cut off before the end'));
  const view = new DataView(file.buffer, file.byteOffset);
  checkFormat({ format: view.getUint32(8, true) }, phrase('map'), FORMAT);
  const length = view.getUint32(12, true);
  if (file.length < length)
    throw new BadInput(
      phrase('it is cut off after {count} of its {length} bytes', { count: file.length, length }),
    );
}

function checkedBody(file: Uint8Array): Uint8Array {
  checkFrame(file);
  const checksum = file.subarray(-CHECKSUM);
  if (!sha256(file.subarray(0, -CHECKSUM)).every((byte, at) => byte === checksum[at]))
    throw damaged(phrase('its checksum does not match'));
  return file.subarray(HEAD, -CHECKSUM);
}

/** A document also lists the parts that have only been looked at, which a file does not hold. */
export function writtenParts(map: HexMap): string[] {
  // oxlint-disable-next-line no-underscore-dangle -- Yjs has no other way to tell that a part of unknown type is empty.
  return [...map.doc.share].flatMap(([name, part]) => (part._map.size > 0 || part._start ? [name] : []));
}

/** Each variant is a part, and a map has a few more. To write a record, Yjs searches them all for its name. */
export function checkParts(parts: number): void {
  if (parts > MOST_PARTS)
    throw new BadInput(phrase('it is past the limit of about {most} variants', { most: MOST_PARTS }));
}

function checkDocumentSize(bytes: number): void {
  try {
    checkSize(bytes, LARGEST_DOCUMENT);
  } catch (error) {
    throw about(phrase('the map with its history, unpacked'), [], error);
  }
}

function damaged(cause: Phrase): BadInput {
  return new BadInput(phrase('it is damaged: {cause}', { cause }));
}
