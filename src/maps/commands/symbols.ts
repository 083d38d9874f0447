import { BadInput, quote } from '../../core/bad-input.ts';
import { jsonLine, print, printable } from '../../terminal/report.ts';
import { findSymbols } from '../drawing/symbols/search.ts';
import { openMap } from './files.ts';

export type SymbolsOptions = { readonly map?: string; readonly json?: boolean };

export async function mapSymbols(words: readonly string[], { map, json }: SymbolsOptions): Promise<void> {
  const pictures = map === undefined ? [] : (await openMap(map)).meta.pictures;
  const found = findSymbols(pictures, words.join(' '));
  if (found.length === 0) throw new BadInput(`no symbol fits ${quote(words.join(' '))}`);
  const widest = Math.max(...found.map(({ id }) => id.length));
  for (const { id, name, group } of found)
    await print(json ? jsonLine({ id, name, group }) : printable(`${id.padEnd(widest)}  ${name} (${group})`));
}
