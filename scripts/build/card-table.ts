import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { build as bundle, type Plugin } from 'esbuild';
import { ART_CREDIT, COURTS, figureOf } from './court-cards.ts';
import { licencesOf } from './licences.ts';

const FOLDER = 'dist/card-table';

/** The figures stay imports, for a game's own bundler to copy. The content policy allows no data: addresses. */
const ownFigures: Plugin = {
  name: 'pastimery-own-figures',
  setup(build) {
    build.onResolve({ filter: /^\.\/[JQK][CDHS]\.svg$/ }, () => ({ external: true }));
    build.onLoad({ filter: /[\\/]look[\\/]courts\.ts$/ }, () => ({
      contents: [
        ...COURTS.map((card) => `import ${card} from './${card}.svg';`),
        `const FIGURES = { ${COURTS.join(', ')} };`,
        'export const figureAddress = (card) => new URL(FIGURES[card], import.meta.url).href;',
      ].join('\n'),
    }));
  },
};

/** `pastimery/card-table`: one module with Preact inside, which imports its styles and its court cards. */
export async function buildCardTable(): Promise<void> {
  mkdirSync(FOLDER, { recursive: true });
  for (const card of COURTS) writeFileSync(`${FOLDER}/${card}.svg`, figureOf(card));
  const { metafile } = await bundle({
    entryPoints: { index: 'src/ui/cards/published.ts' },
    outdir: FOLDER,
    bundle: true,
    format: 'esm',
    target: 'es2023',
    metafile: true,
    banner: { js: "import './index.css';" },
    plugins: [ownFigures],
  });
  // As a legal comment, which bundlers pass on.
  const licences = `${ART_CREDIT}\n\n${licencesOf(Object.keys(metafile.inputs))}`;
  appendFileSync(`${FOLDER}/index.js`, `/*!\n${licences.replaceAll('*/', '* /')}\n*/\n`);
}
