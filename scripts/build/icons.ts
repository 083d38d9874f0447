import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const FOLDER = normalizePath(resolve('node_modules/lucide-preact/dist/esm'));
const IMPORT = /^import \{([^}]*)\} from 'lucide-preact';/gm;

export function leanIcons(): Plugin[] {
  return [ownFiles(), withoutKeys()];
}

/** Through Lucide's index a script seems to need every icon, and would be given all that any other shares. */
function ownFiles(): Plugin {
  const files = new Map<string, string>();
  function importOf(specifier: string): string {
    const [name = '', as = name] = specifier.trim().split(' as ');
    if (name === '' || name.startsWith('type ')) return '';
    const file = files.get(name);
    return file ? `import ${as} from '${file}';` : `import { ${specifier} } from 'lucide-preact';`;
  }
  return {
    name: 'pastimery-icon-files',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      const index = readFileSync(`${FOLDER}/lucide-preact.mjs`, 'utf8');
      for (const [, names, file] of index.matchAll(/^export \{([^}]*)\} from '\.(\/icons\/[^']+)'/gm))
        for (const [, name] of names!.matchAll(/default as (\w+)/g)) files.set(name!, FOLDER + file);
    },
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: 'lucide-preact' },
      handler: (code) =>
        code.replaceAll(IMPORT, (_, names: string) => names.split(',').map(importOf).join('')),
    },
  };
}

/** Each of Lucide's shapes has a random key that Preact does not need, and that no compression can shorten. */
function withoutKeys(): Plugin {
  return {
    name: 'pastimery-lean-icons',
    apply: 'build',
    transform: {
      filter: { id: /lucide-preact\/dist\/esm\/icons\// },
      handler: (code) => code.replaceAll(/,\s*(key: "\w+"|aliases: \[[^\]]*\])/g, ''),
    },
  };
}
