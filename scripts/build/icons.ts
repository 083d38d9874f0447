import type { Plugin } from 'vite';

/** Each of Lucide's shapes has a random key that Preact does not need, and that no compression can shorten. */
export function leanIcons(): Plugin {
  return {
    name: 'pastimery-lean-icons',
    apply: 'build',
    transform: {
      filter: { id: /lucide-preact\/dist\/esm\/icons\// },
      handler: (code) => code.replaceAll(/,\s*(key: "\w+"|aliases: \[[^\]]*\])/g, ''),
    },
  };
}
