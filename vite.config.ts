import { preact } from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { courtCards } from './scripts/build/court-cards.ts';
import { siteLicences, workerLicences } from './scripts/build/licences.ts';
import { siteEarth } from './scripts/build/natural-earth.ts';
import { sitePages } from './scripts/build/pages.ts';

/** Small parts that most boards use. Apart, each would be a request of its own, and would compress badly. */
const BOARD_PARTS = [
  /src\/core\/clamp\.ts$/,
  /src\/ui\/(element|gestures|motion|watch-scenes|canvas\/pen|coach\/buttons|widgets\/level-buttons)\.tsx?$/,
  /src\/ui\/viewport\/(camera|touch|viewport)\.ts$/,
  /lucide-preact\/.*\/icons\/(flag|graduation-cap|lightbulb|zoom-in|zoom-out)\.m?js$/,
];

export default defineConfig(({ command }) => ({
  // Relative addresses let one build work under any sub-path.
  base: command === 'build' ? './' : '/',
  build: {
    outDir: 'dist/site',
    // The content policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: 'board', test: (id) => BOARD_PARTS.some((part) => part.test(id)) },
          ],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
  worker: { format: 'es', plugins: () => [siteEarth(), workerLicences()] },
  plugins: [
    preact(),
    courtCards(),
    siteEarth(),
    sitePages(),
    siteLicences(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Pastimery',
        short_name: 'Pastimery',
        description: 'A games room with no adverts and no tracking.',
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: '#f7eedf',
        theme_color: '#fffaf1',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,jpg,txt,hexmap,icc,ttf,woff2}'],
        // Every page is a file of its own, so none needs a fallback.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // With no connection, the question whether there is a server gets `null` rather than an error.
        runtimeCaching: [
          {
            urlPattern: /\/club\.json$/,
            // A request that hangs would also keep a new release from taking over.
            handler: ({ request }: { request: Request }) =>
              fetch(request, { signal: AbortSignal.timeout(6000) }).catch(() => new Response('null')),
          },
        ],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
}));
