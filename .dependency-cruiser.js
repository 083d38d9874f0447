// The layers of docs/architecture.md. Each layer names some code and all in src/ that it may import.
const CORE = '^src/core/';
const KITS = '^src/kits/';
const PROTOCOL = '^src/protocol/';
const UI = '^src/ui/';
const MAPS = '^src/maps/';
const HEADLESS_MAPS = '^src/maps/(?!ui/|commands/)';
const TERMINAL = '^src/terminal/';
const COMMANDS = '^src/(games/[^/]+|maps)/commands/';
const PORTABLE_MAPS = '^src/maps/(frozen|counters)/portable/';
const OWN_GAME = '^src/games/$1/';
const ANY_UI = '^src/(ui|web)/|/ui/';

// From the base, through the features, to the assembly.
const WEB_ORDER =
  'base reports play profile scores daily library designer campaign online series host maps settings archive files app'.split(
    ' ',
  );
const SERVER_ORDER = 'base site pictures scores library matches maps players series host sync app'.split(' ');

/**
 * @param {string} name
 * @param {string} path
 * @param {string[]} allowed
 */
function layer(name, path, allowed) {
  return {
    name: `${name}-keeps-to-its-layer`,
    severity: 'error',
    from: { path },
    to: { path: '^src/', pathNot: allowed },
  };
}

/**
 * Each folder may import only those before it, and one that is not listed may be imported by none.
 * @param {string} side
 * @param {string[]} order
 */
function features(side, order) {
  return order.map((name, place) => ({
    name: `${side}-${name}-uses-only-what-is-below-it`,
    severity: 'error',
    from: { path: `^src/${side}/${name}/` },
    to: { path: `^src/${side}/`, pathNot: `^src/${side}/(${order.slice(0, place + 1).join('|')})/` },
  }));
}

export default {
  forbidden: [
    layer('core', CORE, [CORE]),
    layer('kits', KITS, [CORE, KITS]),
    layer('testing', '^src/testing/', [CORE, '^src/testing/']),
    layer('ui', UI, [CORE, KITS, UI]),
    layer('headless-maps', HEADLESS_MAPS, [CORE, KITS, HEADLESS_MAPS]),
    layer('maps-ui', '^src/maps/ui/', [CORE, KITS, UI, MAPS]),
    layer('terminal', TERMINAL, [CORE, TERMINAL]),
    layer('maps-commands', '^src/maps/commands/', [CORE, KITS, PROTOCOL, TERMINAL, '^src/maps/(?!ui/)']),
    layer('a-game', '^src/games/([^/]+)/(?!commands/)', [CORE, KITS, UI, MAPS, OWN_GAME]),
    layer('a-games-commands', '^src/games/([^/]+)/commands/', [
      CORE,
      KITS,
      TERMINAL,
      HEADLESS_MAPS,
      OWN_GAME,
    ]),
    layer('a-games-rules', '^src/games/([^/]+)/rules/', [CORE, KITS, PORTABLE_MAPS, `${OWN_GAME}rules/`]),
    layer('what-rules-use-of-maps', PORTABLE_MAPS, [CORE, KITS, PORTABLE_MAPS]),
    layer('protocol', PROTOCOL, [CORE, PROTOCOL]),
    layer('web', '^src/web/', [CORE, KITS, UI, MAPS, PROTOCOL, '^src/web/']),
    layer('server', '^src/server/', [CORE, HEADLESS_MAPS, PROTOCOL, '^src/server/']),
    ...features('web', WEB_ORDER),
    ...features('server', SERVER_ORDER),
    {
      name: 'headless-code-imports-no-ui',
      severity: 'error',
      from: { path: '^src/(cli/|games/|index\\.ts)', pathNot: ANY_UI },
      to: { path: ANY_UI, pathNot: 'node_modules' },
    },
    {
      name: 'only-commands-import-commands',
      severity: 'error',
      from: { pathNot: ['^src/cli/', TERMINAL, COMMANDS] },
      to: { path: [TERMINAL, COMMANDS] },
    },
    {
      name: 'games-load-on-demand',
      severity: 'error',
      from: { path: '^src/(browser|worker|index|games/index|games/[^/]+/manifest)\\.ts$' },
      to: { path: '^src/games/[^/]+/', pathNot: '/manifest\\.ts$', dynamic: false },
    },
    {
      name: 'a-package-stands-alone',
      severity: 'error',
      from: { path: '^packages/' },
      to: { path: '^src/' },
    },
    {
      name: 'only-commands-use-nine-bit',
      severity: 'error',
      from: { path: '^src/(?!cli/)' },
      to: { path: '^packages/nine-bit/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-cycles-of-folders', severity: 'error', scope: 'folder', from: {}, to: { circular: true } },
    { name: 'every-import-resolves', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
