import type { Plugin } from 'esbuild';

/** Each is made of many CommonJS files, or has such a build. Node loads those in half the time with `require`. */
const PACKAGES = /^(commander|fastify|@fastify\/[\w-]+|@napi-rs\/canvas|kysely|pino|prom-client)$/;

/** Leaves these packages out of the command's bundle, as its others are, but has it `require` them. */
export const requiredPackages: Plugin = {
  name: 'pastimery-required-packages',
  setup(build) {
    build.onResolve({ filter: PACKAGES }, ({ path, kind }) =>
      // An `import()` of the stand-in would get none of the package's names.
      kind === 'import-statement' ? { path, namespace: 'required' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `import { load } from 'pastimery:require'; module.exports = load('${path}');`,
    }));
    build.onResolve({ filter: /^pastimery:require$/ }, ({ path }) => ({ path, namespace: 'require' }));
    build.onLoad({ filter: /./, namespace: 'require' }, () => ({
      contents: `import { createRequire } from 'node:module'; export const load = createRequire(import.meta.url);`,
    }));
  },
};
