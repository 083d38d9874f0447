import type { Json } from '../../core/json.ts';
import { contains, hexId } from '../../kits/hex/index.ts';
import { authorsOf, type Claim, type Clash, clashesOf, clashWords } from '../copies/clashes.ts';
import { merge } from '../copies/merge.ts';
import { namesInWords, variantName } from '../copies/words.ts';
import type { Clocks } from '../document/clocks.ts';
import { BASE, isLayer } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { parseKey } from '../document/patch.ts';
import { VARIANTS } from '../document/variant-list.ts';
import { aboutFile, checkOutput } from '../../terminal/files.ts';
import { openMap, saveMap } from './files.ts';
import { describeInfo, infoOf } from './info.ts';
import { jsonLine, print, shortList } from '../../terminal/report.ts';

export type MergeOptions = { readonly output: string; readonly json?: boolean };

type Source = { readonly name: string; readonly clocks: Clocks };

export async function mapMerge(names: readonly string[], { output, json }: MergeOptions): Promise<void> {
  await checkOutput(output);
  const map = await openMap(names[0]!);
  const sources: Source[] = [{ name: names[0]!, clocks: map.clocks }];
  for (const name of names.slice(1)) {
    const other = await openMap(name);
    sources.push({ name, clocks: other.clocks });
    try {
      merge(map, other);
    } catch (error) {
      throw aboutFile(name, error);
    }
  }
  await saveMap(output, map);

  const clashes = clashesOf(map);
  /** The files that have all that someone wrote. */
  const filesOf = ({ clients }: Claim): string[] =>
    sources
      .filter(({ clocks }) => clients.some((client) => clocks.get(client) === held.get(client)))
      .map(({ name }) => name);
  const held = map.clocks;
  if (json) {
    const side = (claim: Claim): Json => ({
      value: claim.value,
      authors: authorsOf(map, claim).filter((name) => name !== undefined),
      files: filesOf(claim),
    });
    const conflicts = clashes.map((clash) => ({
      ...placeOf(map, clash),
      kept: side(clash.shown),
      other: side(clash.other),
    }));
    return print(jsonLine({ ...infoOf(map), conflicts }));
  }

  const by = (claim: Claim): string => {
    const authors = authorsOf(map, claim);
    return authors.some(Boolean) ? `by ${namesInWords(authors)}` : `in ${filesOf(claim).join(' and ')}`;
  };
  const lines = clashes.map((clash) => {
    const { subject, shown, other } = clashWords(map, clash);
    return `${subject} shows ${shown} (${by(clash.shown)}), not ${other} (${by(clash.other)})`;
  });
  await print(describeInfo(infoOf(map)));
  await print(
    clashes.length === 0
      ? 'No clashes'
      : `Clashes: ${clashes.length}. Open the map in the editor to choose\n${shortList(lines)}`,
  );
}

function placeOf(map: HexMap, clash: Clash): Record<string, Json> {
  const nowhere = { kind: clash.kind, hex: null, variant: null };
  if (clash.kind === 'crop') return { ...nowhere, field: 'bounds' };
  if (clash.kind === 'terrain' || clash.kind === 'picture') return { ...nowhere, field: clash.id };
  if (clash.kind === 'deletion')
    return { ...nowhere, variant: variantName(map, clash.variant), field: 'listed' };
  const { part, key } = clash;
  const [owner = '', field = ''] = key.split(/:(.*)/s);
  if (part === VARIANTS) return { ...nowhere, variant: variantName(map, owner), field };
  const place = isLayer(part) && parseKey(key);
  if (!place) return { ...nowhere, field: key };
  const { bounds } = map.meta;
  const hex = contains(bounds, place) ? hexId(bounds, place) : null;
  return { ...nowhere, hex, variant: part === BASE ? null : variantName(map, part), field };
}
