// Compares the manual with the pin of the public surface. Each function returns its faults, in words.
import { declarationsIn, exportsIn } from '../../scripts/release/types.ts';
import { all, codeIn } from './manual.ts';

/** `pages` has the text of each page by its name, such as `api.md`. */
export function disagreements(pages, { names, types }) {
  const pin = names.join('\n');
  const code = Object.values(pages).map((text) => codeIn(text).join('\n'));
  return [
    ...exportFaults(pages['exports.md'], types),
    ...memberFaults(pages['exports.md'], types),
    ...commandFaults(code, codeIn(pages['commands.md']).join('\n'), pin),
    ...routeFaults(code.join('\n'), pin),
    ...pageFaults(pages['hosting.md'], pin),
  ];
}

const notShown = (thing) => `the manual does not show ${thing}`;
const without = (things, others) =>
  things.filter((thing, index) => things.indexOf(thing) === index && !others.includes(thing));
const sectionOf = (text, heading) =>
  text.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) ?? '';
const namesIn = (text) => all(text, /`(?:new )?(\w+)[^`]*`/g);

function compare(shown, pinned, prefix = '') {
  return [
    ...without(pinned, shown).map((thing) => notShown(prefix + thing)),
    ...without(shown, pinned).map((thing) => `the pin does not have ${prefix}${thing}`),
  ];
}

/** An entry's section lists its exports in the first column of a table, and after "Types:". */
function exportFaults(page, types) {
  return exportsIn(types).flatMap(([entry, exported]) => {
    const section = sectionOf(page, `\`${entry}\``);
    const lists = [...all(section, /^\| ([^|]+)/gm), ...all(section, /^Types?: (.+(?:\n.+)*)/gm)];
    return compare(namesIn(lists.join(' ')), exported, `${entry} `);
  });
}

/** Each interface has an item in the list under "Members". */
function memberFaults(page, types) {
  const items = sectionOf(page, 'Members').split(/^- /m).slice(1).map(namesIn);
  const shown = items.flatMap(([type, ...members]) => members.map((member) => `${type}.${member}`));
  const pinned = [...declarationsIn(types)]
    .filter(([name, text]) => text.startsWith('interface') || name === 'Play')
    .flatMap(([name, text]) =>
      all(text, /^ {4}(?:readonly |get )?(?!constructor)(\w+)/gm).map((member) => `${name}.${member}`),
    );
  return compare(shown, pinned);
}

/**
 * A flag must be on a page that shows its command, or on the page of commands. `manual.ts` looks the other way, for
 * commands and flags that do not exist.
 */
function commandFaults(pages, common, pin) {
  const shows = (code, words) => new RegExp(`(?<![\\w-])${words}(?![\\w-])`).test(code);
  return all(pin, /^command pastimery((?: [a-z][a-z-]*)*)$/gm).flatMap((words) => {
    const command = `pastimery${words}`;
    const own = pages.filter((code) => shows(code, words.trim()));
    if (own.length === 0) return [notShown(command)];
    return [...new Set(all(pin, new RegExp(`^command ${command} (--[\\w-]+)`, 'gm')))]
      .filter((flag) => ![common, ...own].some((code) => shows(code, flag)))
      .map((flag) => notShown(`${command} ${flag}`));
  });
}

/** A route is shown with its method, and a parameter of its query as `?wait=` or `&limit=`. */
function routeFaults(code, pin) {
  const shown = all(code, /^((?:GET|POST|PUT|PATCH|DELETE) \/[^\s?]*)/gm);
  const parameters = all(pin, /^route \S+ \S+ \?(\w+)/gm);
  return [
    ...compare(shown, all(pin, /^route (\S+ \S+)$/gm)),
    ...without(parameters, all(code, /[?&](\w+)=/g)).map((name) => notShown(`?${name}=`)),
  ];
}

function pageFaults(page, pin) {
  const section = sectionOf(page, 'Pages');
  const games = [...new Set(all(pin, /^game (\S+)/gm))];
  const pinned = all(pin, /^page (.+)/gm).map((path) =>
    path.replace(new RegExp(`/(${games.join('|')})$`), '/GAME'),
  );
  return [...compare(all(section, /`(\/[^`]*)`/g), pinned), ...compare(namesIn(section), games, 'the game ')];
}
