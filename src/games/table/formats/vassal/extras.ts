// A module's sides, dice and charts.
import type { XmlElement } from '@rgrove/parse-xml';
import { t } from '../../../../core/language.ts';
import { type Chart, type Die, IVORY, LIMITS, type Table } from '../../rules/table.ts';
import type { ModuleImages } from './images.ts';
import { cutTo, nameFrom, partsOf } from './elements.ts';
import { scaled } from './grids.ts';
import type { LeftOut } from './left-out.ts';
import { numberIn } from './traits.ts';

const COLOURS = {
  blue: '#2f5fa8',
  red: '#b3372b',
  green: '#3d7a43',
  yellow: '#b9861b',
  purple: '#6d4a9c',
  teal: '#1f7f86',
  pink: '#a04f7a',
  black: '#45423e',
};
const REFEREE = /^(?:referee|umpire|moderator|game ?master|gm)$/i;
/** Here anyone may play all sides, or watch. */
const NO_SIDE = /^<?(?:solitaire|solo|observer)\b/i;

export function sidesOf(root: XmlElement, leftOut: LeftOut): Pick<Table, 'sides' | 'referee'> {
  const listed = partsOf(partsOf(root, 'PlayerRoster')[0], 'entry').map(({ text }) => nameFrom(text));
  const named = [...new Set(listed)].filter((name) => name && !REFEREE.test(name) && !NO_SIDE.test(name));
  const names = named.length > 0 ? named : [t('First side'), t('Second side')];
  // A side that is called after a colour gets it.
  const own = names.map(
    (name) => Object.entries(COLOURS).find(([word]) => name.toLowerCase().split(' ').includes(word))?.[1],
  );
  const spare = Object.values(COLOURS).filter((colour) => !own.includes(colour));
  const sides = names.map((name, at) => ({
    id: `side-${at + 1}`,
    name,
    colour: own[at] ?? spare.shift() ?? '',
  }));
  return {
    sides: leftOut.keep(t('Sides'), sides, LIMITS.sides),
    referee: listed.some((name) => REFEREE.test(name)),
  };
}

/** Buttons that roll the same dice become one, as only their reports differed. */
export function diceOf(
  buttons: readonly XmlElement[],
  special: readonly XmlElement[],
  leftOut: LeftOut,
): Die[] {
  const dice = new Map<string, Omit<Die, 'id'>>();
  const within = (text: string | undefined, least: number, most: number, usual: number): number =>
    Math.max(least, Math.min(most, Math.trunc(numberIn(text, usual))));
  for (const { attributes } of buttons) {
    const count = within(attributes.nDice, 1, LIMITS.rolled, 2);
    const faces = within(attributes.nSides, 2, LIMITS.dieFaces, 6);
    const key = `${count}d${faces}`;
    const name = dice.has(key) ? key : nameFrom(attributes.name, attributes.text, key);
    dice.set(key, { name, colour: IVORY, faces, count });
    if (numberIn(attributes.plus) || numberIn(attributes.addToTotal))
      leftOut.add(t('What is added to these rolls was left out'), nameFrom(attributes.name, key));
  }
  for (const button of special) {
    const own = new Map<string, Omit<Die, 'id'>>();
    for (const die of partsOf(button, 'SpecialDie')) {
      const faces = partsOf(die, 'SpecialDieFace')
        .slice(0, LIMITS.dieFaces)
        .map(({ attributes }) => cutTo(nameFrom(attributes.text, attributes.value), LIMITS.label));
      const key = JSON.stringify(faces);
      const count = Math.min(LIMITS.rolled, (own.get(key)?.count ?? 0) + 1);
      if (faces.length > 1)
        own.set(key, {
          name: nameFrom(die.attributes.name, button.attributes.name, t('Die')),
          colour: IVORY,
          faces,
          count,
        });
    }
    for (const [key, die] of own) if (!dice.has(key)) dice.set(key, die);
  }
  return leftOut
    .keep(t('Dice'), [...dice.values()], LIMITS.dice)
    .map((die, at) => ({ id: `die-${at + 1}`, ...die }));
}

export function chartsOf(
  elements: readonly XmlElement[],
  mm: number,
  images: ModuleImages,
  leftOut: LeftOut,
): Chart[] {
  const named = elements.map(({ attributes: { chartName, fileName } }) => ({
    name: nameFrom(chartName, fileName, t('Chart')),
    fileName,
  }));
  return leftOut.keep(t('Charts'), named, LIMITS.charts).flatMap(({ name, fileName }, at) => {
    const art = images.find(fileName);
    const id = images.whole(art);
    if (!art || !id) return [];
    const picture = {
      id,
      width: Math.max(1, scaled(art.width, mm)),
      height: Math.max(1, scaled(art.height, mm)),
    };
    return [{ id: `chart-${at + 1}`, name, picture }];
  });
}
