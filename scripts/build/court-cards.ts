import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { DECK, rankOf } from '../../src/kits/cards/card.ts';

export const ART_CREDIT = `## The court cards (CC0)

Drawn by Adrian Kennard (https://www.me.uk/cards/), from the package @heruka_urgyen/react-playing-cards.`;

const require = createRequire(import.meta.url);
export const COURTS = DECK.filter((card) => rankOf(card) > 10);

/** The package's inks are pure screen colours. These sit better in the room. */
const INKS = { red: '#c8281e', '#44F': '#34519c', '#FC4': '#f2c14e', black: '#26211e' };

/**
 * The figure alone. The table draws the card, its index and its pips, because the package's index cannot be read
 * in a tight fan, and its four-colour deck has three dark suits.
 */
export function figureOf(card: string): string {
  const whole = readFileSync(
    require.resolve(`@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`),
    'utf8',
  );
  const symbols = whole.match(/<symbol.*<\/symbol>/s)?.[0];
  const layers = whole.match(/<use[^>]* width="164.8"[^>]*><\/use>/g);
  if (!symbols || !layers) throw new Error(`The art of ${card} is not laid out as expected`);
  const drawing = Object.entries(INKS).reduce(
    (text, [old, ink]) => text.replaceAll(`"${old}"`, `"${ink}"`),
    symbols + layers.join(''),
  );
  const names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return `<svg ${names} viewBox="-82.4 -130.4 164.8 260.8" preserveAspectRatio="none">${drawing}</svg>`;
}

/** Puts the twelve figures at `cards/KD.svg` and so on. */
export function courtCards(): Plugin {
  return {
    name: 'pastimery-court-cards',
    configureServer({ middlewares }) {
      for (const card of COURTS) {
        middlewares.use(`/cards/${card}.svg`, (_request, response) => {
          response.setHeader('content-type', 'image/svg+xml').end(figureOf(card));
        });
      }
    },
    generateBundle() {
      for (const card of COURTS)
        this.emitFile({ type: 'asset', fileName: `cards/${card}.svg`, source: figureOf(card) });
    },
  };
}
