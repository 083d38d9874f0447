import { quote } from '../../../../core/bad-input.ts';
import type { Recording } from '../../../../core/contract.ts';
import { faultAt, onLine, type TextLine } from '../../../../core/files/lines.ts';
import { phrase, type Phrase } from '../../../../core/language.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import { LAST_CELL, MAX_SIDE } from '../../rules/grid.ts';
import { countMines, layMinefield, sizeOf } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';
import { writtenDate } from './dates.ts';
import { atLine, linesOf } from '../lines.ts';
import { MouseGame, SQUARE_PIXELS } from './mouse-game.ts';
import { readEvent } from './rawvf-events.ts';
import { FLAG_EVERY_MINE, Header, keyOf } from './rawvf-header.ts';

type Lines = Generator<TextLine, undefined>;
type Replay = { setup: Setup; recording: Recording; playedAt: number | undefined; warnings: string[] };

export function isRawvf(text: string): boolean {
  return /^[ \t]*(rawvf_version|width|height)[ \t]*:/im.test(text);
}

export function readRawvf(text: string): Replay {
  const lines = linesOf(text);
  const header = new Header(lines);
  header.refuseAssists();
  const setup: Setup = {
    ...importedBoard(readRows(header, lines)),
    finish: header.isOn(FLAG_EVERY_MINE) ? 'flag' : 'open',
  };
  const game = playEvents(header, setup, lines);
  const recording = game.recording(/^cheat/i.test(header.value('Mode')?.text ?? ''));
  const playedAt = writtenDate(header.first('Timestamp')?.text ?? '');
  return { setup, recording, playedAt, warnings: doubtClaims(header, game, recording) };
}

function readRows(header: Header, lines: Lines): string[] {
  const width = header.whole('Width', 1, MAX_SIDE);
  const height = header.whole('Height', 1, MAX_SIDE);
  const mines = header.whole('Mines', 0, LAST_CELL + 1);
  const rows: string[] = [];
  for (let last = header.end; rows.length < height;) {
    const line = lines.next().value;
    const soFar = { rows: rows.length, height };
    if (!line)
      throw faultAt(
        last,
        phrase(
          'the replay is cut off: the board has {rows, plural, one {# row} other {# rows}}, but Height is {height}',
          soFar,
        ),
      );
    if (keyOf(line) !== undefined || line.text.includes(' '))
      throw faultAt(
        line,
        phrase(
          'the board ends after {rows, plural, one {# row} other {# rows}}, but Height is {height}',
          soFar,
        ),
      );
    if (!/^[*0.]+$/.test(line.text))
      throw faultAt(line, phrase('{text} is not a row of * and 0', { text: quote(line.text) }));
    if (line.text.length !== width)
      throw faultAt(
        line,
        phrase('this row has {cells, plural, one {# cell} other {# cells}}, but Width is {width}', {
          cells: line.text.length,
          width,
        }),
      );
    rows.push(line.text.replaceAll('0', '.'));
    last = line;
  }
  if (countMines(rows) !== mines)
    throw faultAt(
      header.value('Mines')!,
      phrase('Mines is {mines}, but the board has {found}', { mines, found: countMines(rows) }),
    );
  return rows;
}

/** What comes after the end of the game is checked too. */
function playEvents(header: Header, setup: Setup, lines: Lines): MouseGame {
  const game = new MouseGame(setup, {
    squarePixels: header.whole('SquareSize', 1, 1000, SQUARE_PIXELS),
    questionMarks: header.isOn('Marks') || header.isOn('QuestionMarks'),
    superClick: header.isOn('SuperClick'),
  });
  const { width, height } = sizeOf(setup.rows);
  for (const line of lines) {
    if (line.text.length === width && /^[*0]+$/.test(line.text))
      throw faultAt(line, phrase('the board has more rows than its Height of {height}', { height }));
    const event = readEvent(line);
    if (event) onLine(line, () => game.take(event));
  }
  return game;
}

/** A replay cut off between two lines is a legal unfinished game. Only its header can give that away. */
function doubtClaims(
  header: Header,
  { setup, status, over: finished }: MouseGame,
  { until }: Recording,
): string[] {
  const shown = finished
    ? phrase('the game is {status, select, won {won} other {lost}}', { status })
    : phrase('the events stop before the end: it may be cut off');
  const { total } = countBbbv(layMinefield(setup.rows), () => false);
  const doubt = (key: string, isWrong: (claim: string) => boolean, truth: Phrase): string[] => {
    const claim = header.value(key);
    const wrong = claim && isWrong(claim.text.toLowerCase());
    return wrong
      ? [atLine(claim, phrase('{key} is {text}, but {truth}', { key, text: quote(claim.text), truth }))]
      : [];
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
    ...doubt(
      'BBBV',
      (claim) => Number(claim) > 0 && Number(claim) !== total,
      phrase("the board's 3BV is {total}", { total }),
    ),
  ];
}
