import { preact } from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { courtCards } from './scripts/build/court-cards.ts';
import { leanIcons } from './scripts/build/icons.ts';
import { siteLicences } from './scripts/build/licences.ts';
import { siteEarth } from './scripts/build/natural-earth.ts';
import { sitePages } from './scripts/build/pages.ts';
import { scriptBudget } from './scripts/build/script-budget.ts';
import { siteWords } from './scripts/build/words.ts';
import { chunkGroups, siteWorker } from './scripts/build/worker.ts';

export default defineConfig(({ command }) => ({
  // Relative addresses let one build work under any sub-path.
  base: command === 'build' ? './' : '/',
  build: {
    outDir: 'dist/site',
    // The content policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The coastlines and the writer of PDFs are large, but only the maps load them, and on demand.
    chunkSizeWarningLimit: 850,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: chunkGroups(), includeDependenciesRecursively: false },
      },
    },
  },
  plugins: [
    siteWorker(),
    siteWords(),
    preact(),
    leanIcons(),
    courtCards(),
    siteEarth(),
    sitePages(),
    siteLicences(),
    scriptBudget(),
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
        // Not the atlas's pieces, which are fetched and kept only when a map needs them.
        globPatterns: ['**/*.{html,js,css,svg,jpg,txt,hexmap,icc,ttf,woff2}'],
        // The reader of GeoTIFF has decoders of its own, and never loads these.
        globIgnores: ['assets/{lerc,pako.esm}-*.js'],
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
        importScripts: ['notification-click.js'],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
}));
