// German, with every plain letter swapped for an accented one, and a tenth longer still. So plain letters on a page are
// text that no translator was given.
import { expect } from '@playwright/test';

export async function speakMadeUp(page) {
  await page.addInitScript(() => {
    localStorage.setItem('pastimery.settings', JSON.stringify({ format: 1, language: 'de' }));
    const [plain, accented] = ['abcdefghijklmnopqrstuvwxyz', 'åɓçđéƒĝĥíĵķĺɱñöþɋŕšţüṽŵẋýž'];
    const swap = (letter) =>
      letter < 'a'
        ? accented[plain.indexOf(letter.toLowerCase())].toUpperCase()
        : accented[plain.indexOf(letter)];
    const longer = (word) => word + word.slice(word.length - Math.round(word.length / 10));
    const madeUp = (words) => {
      if (typeof words === 'string')
        return words.replaceAll(/<\/?\w+>|\p{L}+/gu, (word) =>
          word.startsWith('<') ? word : longer(word).replaceAll(/[a-z]/gi, swap),
        );
      return words?.map((token) => {
        if (typeof token === 'string') return madeUp(token);
        const [name, kind, branches] = token;
        if (!/plural|select/.test(kind)) return token;
        const made = Object.entries(branches).map(([key, branch]) => [
          key,
          Array.isArray(branch) ? madeUp(branch) : branch,
        ]);
        return [name, kind, Object.fromEntries(made)];
      });
    };
    Object.defineProperty(globalThis, 'pastimeryWords', {
      configurable: true,
      set(words) {
        const { messages, byEnglish } = words;
        const value = {
          ...words,
          messages: new Proxy(messages, { get: (_, index) => madeUp(messages[index]) }),
          byEnglish: { has: (code) => byEnglish.has(code), get: (code) => madeUp(byEnglish.get(code)) },
        };
        Object.defineProperty(globalThis, 'pastimeryWords', { value });
      },
    });
  });
}

/** What the browser writes itself, in lists and dates. */
const BROWSERS_OWN = [
  'und oder',
  ...['long', 'short'].flatMap((length) =>
    Array.from({ length: 12 }, (_, month) =>
      new Date(2026, month, 1 + ((month * 5) % 7)).toLocaleString('de', { month: length }),
    ).concat(
      Array.from({ length: 7 }, (_, day) => new Date(2026, 0, day).toLocaleString('de', { weekday: length })),
    ),
  ),
  'Sept Juni Juli März Pastimery English Deutsch',
].join(' ');

/** `given` are words that the test itself has typed. Whatever is marked `translate="no"` is left alone too. */
export async function expectAllTranslated(page, given = '') {
  const faults = await page.evaluate((allowed) => {
    const isEnglish = (text) =>
      text.match(/\p{L}+/gu)?.some((word) => /^[a-z]{3,}$/i.test(word) && !allowed.includes(word));
    const spills = (node) => {
      const range = document.createRange();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      for (let box = node.parentElement; box; box = box.parentElement) {
        const { overflowX, textOverflow, position } = getComputedStyle(box);
        const { left, right, width } = box.getBoundingClientRect();
        if (width <= 1 && overflowX !== 'visible') return false;
        if (textOverflow === 'ellipsis' || /auto|scroll/.test(overflowX)) return false;
        const holds = overflowX !== 'visible' || box.matches('button, a, label, li, td, th, .card, dialog');
        if (holds && width > 0) return text.width > 0 && (text.left < left - 1 || text.right > right + 1);
        if (position === 'absolute') return false;
      }
      return false;
    };
    const found = isEnglish(document.title) ? [`left out: ${document.title}`] : [];
    for (const element of document.body.querySelectorAll(
      '*:not(noscript, style, code, [translate="no"], [translate="no"] *)',
    )) {
      const nodes = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
      const labels = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map(
        (name) => element.getAttribute(name) ?? '',
      );
      found.push(
        ...[...nodes.map(({ data }) => data), ...labels].filter(isEnglish).map((text) => `left out: ${text}`),
        ...nodes
          .filter((node) => /\p{L}{3}/u.test(node.data) && spills(node))
          .map(({ data }) => `overflows: ${data}`),
      );
    }
    for (const row of document.querySelectorAll('dialog .switch'))
      if (row.scrollHeight > row.clientHeight + 1) found.push(`too tall: ${row.textContent}`);
    return [...new Set(found)];
  }, `${BROWSERS_OWN} ${given}`.split(/[ .]+/));
  expect.soft(faults, page.url()).toEqual([]);
}
