// Finds what a page of the manual shows that does not exist. Each function returns its faults, in words.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { program } from '../../src/cli/program.ts';

const FENCED = /^```(\w*)\n([^]*?)^```/gm;
export const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);
const proseOf = (text) => text.replaceAll(FENCED, '');

/** Each line of a shell example without its comment, and each piece of code in a sentence or a table. */
export function codeIn(text) {
  const examples = [...text.matchAll(FENCED)].filter(([, language]) => language === 'sh');
  const lines = examples.flatMap(([, , body]) => body.replaceAll(/\s#\s.*/g, '').split('\n'));
  return [...lines, ...all(proseOf(text), /`([^`]+)`/g)];
}

/** Every command by its words, such as `map export`, with its own flags. */
function commandsUnder(command, name) {
  const flags = command
    .createHelp()
    .visibleOptions(command)
    .flatMap(({ short, long }) => [short, long]);
  return [
    [name, { flags, isGroup: command.commands.length > 0 }],
    ...command.commands.flatMap((child) => commandsUnder(child, `${name} ${child.name()}`.trim())),
  ];
}

const commands = new Map(commandsUnder(program, ''));

export function commandFaults(text) {
  const everyFlag = [...commands.values()].flatMap(({ flags }) => flags);
  return codeIn(text).flatMap((code) => {
    const flagsIn = (part) => all(part, /(?<!\S)(--?[a-z][\w-]*)/g);
    if (code.startsWith('--'))
      return flagsIn(code).flatMap((flag) => (everyFlag.includes(flag) ? [] : [`no command has ${flag}`]));

    // A sentence may leave out the program's name, as in `map set`, and `npm start --` stands for `serve`.
    const [first] = code.split(' ');
    const spelt = first && commands.get(first)?.isGroup ? `pastimery ${code}` : code;
    const call = /(?<!\S|-t )pastimery ([^|>]*)/.exec(
      spelt.replace('npm start -- ', 'pastimery serve '),
    )?.[1];
    if (call === undefined) return [];

    let name = '';
    for (const word of call.trim().split(/\s+/)) {
      if (!commands.get(name).isGroup || word.startsWith('-')) break;
      name = `${name} ${word}`.trim();
      if (!commands.has(name)) return [`there is no command "${name}"`];
    }
    const { flags } = commands.get(name);
    return flagsIn(call).flatMap((flag) => (flags.includes(flag) ? [] : [`"${name}" has no ${flag}`]));
  });
}

export function scriptFaults(text) {
  const code = codeIn(text).join('\n');
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const suites = all(readFileSync('bench/main.ts', 'utf8'), /^ {2}'?([\w-]+)'?: (?:async )?\(\) =>/gm);
  return [
    ...all(code, /npm run ([\w:-]+)/g).flatMap((name) =>
      name in scripts ? [] : [`there is no script "${name}"`],
    ),
    ...all(code, /npm run bench -- (.+)/g)
      .flatMap((names) => names.trim().split(/\s+/))
      .flatMap((name) => (suites.includes(name) ? [] : [`there is no benchmark "${name}"`])),
  ];
}

/** A part in capitals, as in `src/games/NAME`, stands for any name, so the path is checked up to there. */
export function pathFaults(text, folder) {
  return all(
    codeIn(text).join('\n'),
    /(?<![\w/-])((?:src|packages|tests|scripts|bench|examples|docs|\.ci)\/[\w./-]+)/g,
  )
    .map((path) => path.replace(/\/[A-Z]+(\/.*)?$/, ''))
    .filter((path) => !existsSync(path) && !existsSync(join(folder, path)))
    .map((path) => `there is no ${path}`);
}

/** As GitHub names them. A heading that comes again gets a number. */
function anchorsOf(text) {
  const names = all(proseOf(text), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name}-${earlier}` : name;
  });
}

export function linksIn(text) {
  return all(proseOf(text), /\]\(([^)]+)\)/g).filter((link) => !/^https?:/.test(link));
}

export function linkFaults(text, page) {
  return linksIn(text).flatMap((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    const isLive =
      existsSync(target) &&
      (!anchor || anchorsOf(path ? readFileSync(target, 'utf8') : text).includes(anchor));
    return isLive ? [] : [`the link to ${link} is dead`];
  });
}
