// A Wesnoth scenario (.cfg), which may hold its map among the tags of Wesnoth's markup language.
import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import { contains, type Hex } from '../../kits/hex/index.ts';
import { baseName, Findings, type ForeignMap } from './common/foreign-map.ts';
import { readWesnoth } from './wesnoth.ts';

type Value = { readonly text: string; readonly line: number };
type Tag = { readonly name: string; readonly keys: Map<string, Value>; readonly parent: Tag | undefined };

const MOST_TAGS = 200_000;

export function looksLikeScenario(text: string): boolean {
  return /^[ \t]*map_(data|file)[ \t]*=/m.test(text);
}

export function readWesnothScenario(text: string, title: string): ForeignMap {
  const found = new Findings();
  const tags = tagsOf(text, found);
  const [scenario, ...others] = tags.filter(({ keys }) => keys.has('map_data') || keys.has('map_file'));
  if (!scenario) throw new BadInput(phrase('it is a Wesnoth file with no map in it'));
  const data = scenario.keys.get('map_data') ?? scenario.keys.get('map_file')!;
  if (!/,/.test(data.text) && data.text.trim() !== '') {
    const name = baseName(data.text.trim().replaceAll(/[{}]/g, ''));
    throw new BadInput(
      phrase('line {line}: the scenario keeps its map in {name}. Import that file', {
        line: data.line,
        name: quote(name),
      }),
    );
  }
  for (const { keys } of others)
    found.skip(
      t('Line {line}: only the first map is imported', {
        line: (keys.get('map_data') ?? keys.get('map_file'))!.line,
      }),
    );
  const name = scenario.keys.get('name')?.text;
  // The closing quotation mark has shown that the map is whole.
  const map = readWesnoth(`${data.text}\n`, name ? spoken(name) : title, found, data.line);
  const settings = [...scenario.keys.keys()].filter((key) => !/^(id|name|map_data)$/.test(key));
  for (const key of settings) found.skip(t("The scenario's {name} is not imported", { name: quote(key) }));
  for (const tag of tags.filter(({ parent }) => parent === scenario)) {
    const [hex, label] = [placeOf(tag), tag.keys.get('text')?.text];
    if (tag.name === 'label' && label && hex && contains(map.bounds, hex))
      found.fields.push([hex, { label: spoken(label) }]);
    else found.tally(t('Tags called {name}, which are not imported', { name: quote(tag.name) }));
  }
  return { ...map, ...found.result() };
}

/** The first playable hex is 1,1. */
function placeOf({ keys }: Tag): Hex | undefined {
  const [x, y] = keys.get('x,y')?.text.split(',') ?? [keys.get('x')?.text, keys.get('y')?.text];
  const hex = { x: Number(x) - 1, y: Number(y) - 1 };
  return Number.isInteger(hex.x) && Number.isInteger(hex.y) ? hex : undefined;
}

/** What stands before a caret is a note for translators. */
function spoken(text: string): string {
  return text.slice(text.indexOf('^') + 1) || text;
}

/** In the order in which they open. The first stands for the file, and has the keys that are in no tag. */
function tagsOf(text: string, found: Findings): Tag[] {
  const token = /#.*|\[([+/]?)(\w+)\]|(?<![\w,])([\w,]+)[ \t]*=[ \t]*(?:_[ \t]*(?="))?|["{]|<</g;
  let open: Tag = { name: '', keys: new Map(), parent: undefined };
  const tags = [open];
  let [line, counted] = [1, 0];
  for (let match; (match = token.exec(text));) {
    for (; counted < match.index; counted++) if (text[counted] === '\n') line++;
    const [whole, mark, name, key] = match;
    if (mark === '/') open = open.parent ?? open;
    else if (name) {
      if (tags.length > MOST_TAGS)
        throw new BadInput(phrase('it is past the limit of {most} tags', { most: MOST_TAGS }));
      tags.push((open = { name, keys: new Map(), parent: open }));
    } else if (whole === '{') found.tally(t('Macros, which are not expanded'));
    else if (!whole.startsWith('#')) {
      const value = valueAt(text, key ? token.lastIndex : match.index);
      if (!value)
        throw new BadInput(
          phrase('line {line}: it is cut off before the end of the text that opens here', { line }),
        );
      if (key) open.keys.set(key, { text: value.text, line });
      token.lastIndex = value.end;
    }
  }
  return tags;
}

/** In quotation marks, which are doubled inside it; or between << and >>; or else the rest of the line. */
function valueAt(text: string, start: number): { text: string; end: number } | undefined {
  if (text.startsWith('<<', start)) {
    const close = text.indexOf('>>', start);
    return close < 0 ? undefined : { text: text.slice(start + 2, close), end: close + 2 };
  }
  if (text[start] === '"') {
    let close = text.indexOf('"', start + 1);
    while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
    return close < 0
      ? undefined
      : { text: text.slice(start + 1, close).replaceAll('""', '"'), end: close + 1 };
  }
  const rest = /[^\n#"]*/y;
  rest.lastIndex = start;
  return { text: rest.exec(text)![0].trim(), end: rest.lastIndex };
}
