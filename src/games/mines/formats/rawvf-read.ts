import { quote } from '../../../core/bad-input.ts';
import type { Entry, Recording } from '../../../core/contract.ts';
import { MAX_INPUTS, RECORDING_FORMAT } from '../../../core/recording.ts';
import { counted } from '../../../core/words.ts';
import { countBbbv } from '../rules/bbbv.ts';
import { type Cell, LAST_CELL, MAX_SIDE, type Size } from '../rules/grid.ts';
import { rules } from '../rules/index.ts';
import { MAX_WASTED } from '../rules/input.ts';
import { countMines, layMinefield } from '../rules/minefield.ts';
import type { Status } from '../rules/scene.ts';
import { importedBoard, type Setup } from '../rules/setup.ts';
import { atLine, faultAt, type TextLine, linesOf } from './lines.ts';
import { type MouseEvent, readEvent } from './rawvf-events.ts';
import { FLAG_EVERY_MINE, Header, keyOf, SQUARE_PIXELS } from './rawvf-header.ts';
import { Mouse } from './rawvf-mouse.ts';

type Lines = Generator<TextLine, undefined>;
type Played = { readonly log: Entry[]; readonly until: number; readonly status: Status };

export function isRawvf(text: string): boolean {
  return /^[ \t]*(rawvf_version|width|height)[ \t]*:/im.test(text);
}

export function readRawvf(text: string): { setup: Setup; recording: Recording; warnings: string[] } {
  const lines = linesOf(text);
  const header = new Header(lines);
  header.refuseAssists();
  const setup: Setup = {
    ...importedBoard(readRows(header, lines)),
    finish: header.isOn(FLAG_EVERY_MINE) ? 'flag' : 'open',
  };
  const played = playEvents(header, setup, lines);
  const recording: Recording = {
    format: RECORDING_FORMAT,
    game: 'mines',
    version: rules.version,
    setup,
    log: played.log,
    until: played.until,
    assisted: /^cheat/i.test(header.value('Mode')?.text ?? ''),
  };
  return { setup, recording, warnings: doubtClaims(header, setup, played) };
}

function readRows(header: Header, lines: Lines): string[] {
  const width = header.whole('Width', 1, MAX_SIDE);
  const height = header.whole('Height', 1, MAX_SIDE);
  const mines = header.whole('Mines', 0, LAST_CELL + 1);
  const rows: string[] = [];
  for (let last = header.end; rows.length < height;) {
    const line = lines.next().value;
    const soFar = `${counted(rows.length, 'row')}, but Height is ${height}`;
    if (!line) throw faultAt(last, `the replay is cut off: the board has ${soFar}`);
    if (keyOf(line) !== undefined || line.text.includes(' '))
      throw faultAt(line, `the board ends after ${soFar}`);
    if (!/^[*0.]+$/.test(line.text)) throw faultAt(line, `${quote(line.text)} is not a row of * and 0`);
    if (line.text.length !== width)
      throw faultAt(line, `this row has ${counted(line.text.length, 'cell')}, but Width is ${width}`);
    rows.push(line.text.replaceAll('0', '.'));
    last = line;
  }
  if (countMines(rows) !== mines)
    throw faultAt(header.value('Mines')!, `Mines is ${mines}, but the board has ${countMines(rows)}`);
  return rows;
}

/** Plays the events under the real rules. What comes after the end is checked, but changes nothing. */
function playEvents(header: Header, setup: Setup, lines: Lines): Played {
  const squarePixels = header.whole('SquareSize', 1, 1000, SQUARE_PIXELS);
  const mouse = new Mouse({
    questionMarks: header.isOn('Marks') || header.isOn('QuestionMarks'),
    superClick: header.isOn('SuperClick'),
  });
  const board = rules.start(setup);
  let scene = board.scene();
  const log: Entry[] = [];
  let [start, until, wasted] = [0, 0, 0];

  for (const line of lines) {
    if (line.text.length === scene.width && /^[*0]+$/.test(line.text))
      throw faultAt(line, `the board has more rows than its Height of ${scene.height}`);
    const event = readEvent(line);
    if (!event || board.outcome()) continue;
    // The clock starts with the first opened cell.
    if (scene.status === 'ready') start = event.ms;
    const at = event.ms - start;
    until = Math.max(until, at);
    if (event.code === 'mv') continue;
    if (at < (log.at(-1)?.[0] ?? 0)) throw faultAt(line, 'the time goes back');

    const click = mouse.change(event.code, cellUnder(event, scene, squarePixels), scene);
    if (click === undefined) continue;
    if (click === 'wasted' || rules.refuse(scene, click)) {
      wasted = Math.min(wasted + 1, MAX_WASTED);
      continue;
    }
    if (log.length === MAX_INPUTS) throw faultAt(line, `a game has at most ${MAX_INPUTS} moves`);
    log.push([at, 0, wasted > 0 ? { ...click, wasted } : click]);
    wasted = 0;
    board.apply(click);
    scene = board.scene();
    if (board.outcome()) until = at;
  }
  return { log, until, status: scene.status };
}

function cellUnder({ x, y }: MouseEvent, { width, height }: Size, squarePixels: number): Cell | undefined {
  const column = Math.floor(x / squarePixels);
  const row = Math.floor(y / squarePixels);
  return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : undefined;
}

/** A replay cut off between two lines is a legal unfinished game. Only its header can give that away. */
function doubtClaims(header: Header, setup: Setup, { status, until }: Played): string[] {
  const finished = status === 'won' || status === 'lost';
  const shown = finished ? `the game is ${status}` : 'the events stop before the end: it may be cut off';
  const { total } = countBbbv(layMinefield(setup.rows), () => false);
  const doubt = (key: string, isWrong: (claim: string) => boolean, truth: string): string[] => {
    const claim = header.value(key);
    const wrong = claim && isWrong(claim.text.toLowerCase());
    return wrong ? [atLine(claim, `${key} is ${quote(claim.text)}, but ${truth}`)] : [];
  };
  const aboutTheEnd = [
    ...doubt(
      'Status',
      (claim) => /^(won|lost|loss)$/.test(claim) && claim.replace('loss', 'lost') !== status,
      shown,
    ),
    ...doubt('Time', (claim) => !finished && Math.round(Number(claim) * 1000) > until, shown),
  ];
  return [
    ...aboutTheEnd.slice(0, 1),
    ...doubt('BBBV', (claim) => Number(claim) > 0 && Number(claim) !== total, `the board's 3BV is ${total}`),
  ];
}
