import { readFile } from 'node:fs/promises';
import { BadInput, quote } from '../../core/bad-input.ts';
import { Atlas } from '../geography/atlas/atlas.ts';
import { describePlace, type Place } from '../geography/atlas/gazetteer.ts';

/** The build puts the site, with the atlas in it, beside this file's bundle. */
export const atlas = new Atlas(({ name }) =>
  readFile(new URL(`site/atlas/${name}`, import.meta.url)).catch((cause: unknown) => {
    throw new Error(`the atlas’s file ${name} could not be read. Install Pastimery again`, { cause });
  }),
);

/** Of namesakes, the largest. The warning lists the rest. */
export async function findPlace(name: string): Promise<{ place: Place; warning?: string }> {
  const {
    exact: [place, ...others],
    begun,
    near,
  } = await atlas.find(name);
  if (!place) {
    const like = [...begun, ...near];
    const help =
      like.length > 0 ? `Did you mean: ${listed(like)}?` : 'Try a town or a region nearby, or give --center';
    throw new BadInput(`the atlas has no place called ${quote(name)}. ${help}`);
  }
  if (others.length === 0) return { place };
  return {
    place,
    warning: `Took ${describePlace(place)}. For another, give one of these as --place: ${listed(others)}.`,
  };
}

function listed(places: readonly Place[]): string {
  return places.map((place) => `"${describePlace(place)}"`).join('; ');
}
