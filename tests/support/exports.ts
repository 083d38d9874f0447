import { loadGame } from '../../src/games/index.ts';
import { checkExport } from '../../src/web/settings/read-export.ts';

/** All that an import would take from a file. Its maps are left as their entries, unopened. */
export async function contentsOf(...pieces) {
  const { batches, pictures, maps, absent, ...rest } = await checkExport(new Blob(pieces), {
    loadGame,
    checkMap: async () => ({}),
  });
  const parsed = (blobs) => Promise.all(blobs.map(async (blob) => JSON.parse(await blob.text())));
  const read = await parsed(batches);
  return {
    ...(pictures.length > 0 && { pictures: pictures.flat() }),
    ...rest,
    absent: [...absent],
    plays: read.flatMap(({ plays }) => plays),
    levels: read.flatMap(({ levels }) => levels),
    maps: await parsed(maps.map(({ entry }) => entry)),
  };
}
