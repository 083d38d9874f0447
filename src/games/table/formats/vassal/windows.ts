// VASSAL's map windows. Each shows boards that are chosen from its own, side by side, or is one side's hand.
import type { XmlElement } from '@rgrove/parse-xml';
import { t } from '../../../../core/language.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import { LIMITS, PAPER, type PlainBoard, type Side, type Size } from '../../rules/table.ts';
import type { ModuleImages } from './images.ts';
import { classOf, colourIn, nameFrom, partsOf } from './elements.ts';
import { markingsOf, scaled } from './grids.ts';
import type { LeftOut } from './left-out.ts';
import { fieldsOf, numberIn } from './traits.ts';

/** `size` is in pixels. */
export type ModuleBoard = { readonly name: string; readonly size: Size; readonly board: PlainBoard };
/** A board in a window: its column and row, and whether it is upside down. */
export type Laid = Point & { readonly board: ModuleBoard; readonly reversed: boolean };

export type MapWindow = {
  readonly element: XmlElement;
  /** What a saved game calls it: its name, or else its number. */
  readonly ids: readonly string[];
  /** The side whose hand it is. A hand has no boards. */
  readonly hand: string | undefined;
  readonly isPrivate: boolean;
  readonly boards: readonly ModuleBoard[];
};

const PRIVATE = ['PlayerHand', 'PrivateMap'];

/** A module's own class of window is known by its parts. */
export function isWindow(element: XmlElement): boolean {
  return PRIVATE.includes(classOf(element)) || partsOf(element, 'BoardPicker').length > 0;
}

export function readWindows(
  elements: readonly XmlElement[],
  sides: readonly Side[],
  mm: number,
  images: ModuleImages,
  leftOut: LeftOut,
): MapWindow[] {
  let count = 0;
  return elements.map((element, index) => {
    const { mapName = '', side = '' } = element.attributes;
    const isPrivate = PRIVATE.includes(classOf(element));
    const hand = isPrivate ? sides.find(({ name }) => fieldsOf(side, ',').includes(name))?.id : undefined;
    const own = hand ? [] : partsOf(partsOf(element, 'BoardPicker')[0], 'Board');
    const boards = own.flatMap((board): ModuleBoard[] => {
      const { name = '', image, color } = board.attributes;
      // One is kept for the tray.
      if (++count >= LIMITS.boards) {
        leftOut.add(t('Boards past the limit of {most} were left out', { most: LIMITS.boards }), name);
        return [];
      }
      const art = images.find(image);
      const size = art ?? sizeWithout(board, element);
      const picture = images.whole(art);
      return [
        {
          name,
          size: { width: size.width, height: size.height },
          board: {
            type: 'plain',
            id: `board-${count}`,
            name: own.length > 1 ? nameFrom(name, mapName, t('Board')) : nameFrom(mapName, name, t('Board')),
            width: Math.max(1, scaled(size.width, mm)),
            height: Math.max(1, scaled(size.height, mm)),
            colour: colourIn(color) ?? PAPER,
            ...(picture && { picture }),
            ...markingsOf(board, size, mm, leftOut),
            captions: [],
          },
        },
      ];
    });
    return { element, ids: [mapName, `Map${index}`], hand, isPrivate, boards };
  });
}

/** A board whose picture is missing is made large enough for the stacks on it. */
function sizeWithout({ attributes }: XmlElement, window: XmlElement): Size {
  const stacks = attributes.image ? partsOf(window, 'SetupStack') : [];
  const reach = (axis: string): number =>
    stacks.reduce((most, stack) => Math.max(most, numberIn(stack.attributes[axis]) + 100), 500);
  return { width: numberIn(attributes.width, reach('x')), height: numberIn(attributes.height, reach('y')) };
}

/** From the command that chooses a window's boards. Without one, it has its first. */
export function laidBy({ boards }: MapWindow, command: string | undefined): Laid[] {
  const laid: Laid[] = [];
  const fields = fieldsOf(command ?? '', '\t');
  for (let at = 1; at < Math.min(fields.length, 3 * LIMITS.boards); at += 3) {
    const [name, turn] = fieldsOf(fields[at]!, '/');
    const board = boards.find((each) => each.name === name);
    if (board)
      laid.push({
        board,
        reversed: turn === 'rev',
        x: numberIn(fields[at + 1]),
        y: numberIn(fields[at + 2]),
      });
  }
  return laid.length > 0 ? laid : boards.slice(0, 1).map((board) => ({ board, reversed: false, x: 0, y: 0 }));
}

/** The board under a point, which is measured from the first board's corner, and the point on that board. */
export function boardAt(
  laid: readonly Laid[],
  point: Point,
): (Point & { readonly board: ModuleBoard }) | undefined {
  for (const { board, reversed, ...cell } of laid) {
    const before = (isBefore: (other: Laid) => boolean, side: keyof Size): number =>
      laid.filter(isBefore).reduce((sum, other) => sum + other.board.size[side], 0);
    const x = point.x - before((other) => other.y === cell.y && other.x < cell.x, 'width');
    const y = point.y - before((other) => other.x === cell.x && other.y < cell.y, 'height');
    const { width, height } = board.size;
    if (x >= 0 && y >= 0 && x <= width && y <= height)
      return reversed ? { board, x: width - x, y: height - y } : { board, x, y };
  }
  return undefined;
}
