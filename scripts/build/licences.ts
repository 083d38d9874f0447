import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { ART_CREDIT } from './court-cards.ts';
import { EARTH_CREDIT } from './natural-earth.ts';

/** The licence of every package that these source files belong to. Bundling a package does not shed its licence. */
export function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...new Set([...folders].map(licenceOf))].toSorted().join('\n\n');
}

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  // A font's package has one licence for its code and another for the font.
  const files = readdirSync(folder).filter((entry) => /^licen[cs]e/i.test(entry));
  const text = files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n');
  return `## ${name} - ${version} (${license})\n\n${text}`;
}

/** None is a module here: a font comes in by a style sheet, the service worker is built apart, and PDFKit holds its ciphers. */
const ALSO_IN_THE_SITE = [
  'node_modules/@fontsource-variable/nunito',
  'node_modules/workbox-precaching',
  'node_modules/@noble/ciphers',
];

function modulesOf(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
    .filter((id) => !id.startsWith('\0'));
}

export function siteLicences(): Plugin {
  return {
    name: 'pastimery-licences',
    apply: 'build',
    generateBundle(_options, bundle) {
      const others = licencesOf([...modulesOf(bundle), ...ALSO_IN_THE_SITE]);
      const source = `## Pastimery\n\n${readFileSync('LICENSE', 'utf8')}\n${ART_CREDIT}\n\n${EARTH_CREDIT}\n\n${others}\n`;
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
