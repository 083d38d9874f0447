// Other programs' boards, replays, solutions and levels.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { Play } from '../../../src/core/play.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { replay } from '../../../src/core/replay.ts';
import { decodeText } from '../../../src/core/files/text.ts';
import { game as bubbles } from '../../../src/games/bubbles/game.ts';
import { readBoard, writeBoard } from '../../../src/games/freecell/formats/board.ts';
import { notation as freecellNotation } from '../../../src/games/freecell/formats/notation.ts';
import { freecell } from '../../../src/games/freecell/rules/index.ts';
import { readBoards } from '../../../src/games/klondike/formats/board.ts';
import { notation as klondikeNotation } from '../../../src/games/klondike/formats/notation.ts';
import { klondike } from '../../../src/games/klondike/rules/index.ts';
import { formats } from '../../../src/games/mines/formats/files.ts';
import { readPositions } from '../../../src/games/mines/formats/positions.ts';
import { game as mines } from '../../../src/games/mines/game.ts';
import { chancesIn } from '../../../src/games/mines/solver/coach/odds.ts';
import { game as anyPatience } from '../../../src/games/patience/game.ts';
import { isDead, legalInputs } from '../../../src/kits/cards/choices.ts';
import { plainNotation } from '../../../src/kits/cards/text/plain-notation.ts';
import { Position } from '../../../src/kits/cards/position.ts';
import { readRuleFile } from '../../../src/kits/cards/rule-file/file.ts';
import { ruled } from '../../../src/kits/cards/ruled.ts';
import { dealt, positionOf, wandered } from '../../support/freecell.ts';
import { inEveryFormat, SHORT_GAME } from '../../drivers/mines-replays.ts';
import { assertSameJson, unlessRefused } from '../trial.ts';
import { recordingsOf, usePlay } from './games.ts';

const games = recordingsOf('mines');
const written = (format) => games.map((recording) => formats.write(format, recording));

function minesReader(name, samples) {
  return {
    name: `mines ${name}`,
    samples,
    read: (bytes) => formats.read(bytes),
    use({ setup, recording }) {
      const play = recording ? replay(mines, recording) : new Play(mines, setup);
      usePlay(play);
      for (const format of ['txt', 'mbf', 'rawvf']) {
        const again = formats.read(Buffer.from(formats.write(format, play.recording())));
        assertSameJson(again.setup.rows, setup.rows, `the board as ${format}`);
        if (again.recording) assertSameJson(again.recording.log, play.recording().log, 'the replay');
      }
    },
  };
}

function movesReader(name, notation, patience, { setup, log }) {
  const start = Position.dealt(patience, setup);
  const end = (inputs) => {
    const position = start.copy();
    for (const input of inputs) assert.equal(position.attempt(input), undefined, 'a move is illegal');
    return position.piles;
  };
  const moves = log.map(([, , input]) => input);
  return {
    name,
    samples: [moves, moves.slice(0, 12)].map((inputs) => notation.writeMoves(start, inputs)),
    read: (bytes) => notation.readMoves(start, decodeText(bytes)),
    use(inputs) {
      const text = notation.writeMoves(start, inputs);
      if (text.trim() !== '')
        assertSameJson(end(notation.readMoves(start, text)), end(inputs), 'the position');
    },
  };
}

const deal = dealt(617).piles.filter(({ name }) => name.startsWith('column'));
const dealByRows = [0, 1, 2, 3, 4, 5, 6].map((row) => deal.flatMap(({ up }) => up[row] ?? []).join('  '));

const [patience] = recordingsOf('klondike');
const klondikeOf = (board) =>
  Position.dealt(klondike, { draw: 1, ...board, scoring: 'none', source: 'chosen' });
const klondikeLine = {
  id: 'first',
  draw: 3,
  tableau: patience.setup.columns.map((cards) => cards.join(' ')),
  stock: patience.setup.stock.join(' '),
};

const RULE_FILES = 'src/kits/cards/built-in';

const frozenLevel = `${'6 6 4 4 2 2 3 3\n 6 - 4 4 2 0 7\n'.repeat(2)}${'- - - - - - - -\n - - - - - - -\n'.repeat(3)}`;

export const GAME_FORMATS = [
  minesReader('grid', [...written('txt'), 'My board\n1,*,1\n1,1,1\n', '010\n000\n']),
  minesReader('MBF', [...written('mbf'), '03 02 00 02\n02 00 01 01\n']),
  minesReader('RAWVF', written('rawvf')),
  ...Object.entries(inEveryFormat(SHORT_GAME)).map(([name, samples]) => minesReader(name, samples)),
  minesReader('Tatham ID', ['5x5:3,4,mfa2f220', '3x2n1:0,0,u20', 'mines.html#3x2%3A0%2C0%2Cu20']),
  minesReader('Tatham save', [readFileSync('tests/reported/mines-tatham-save-a.sav')]),
  minesReader('PTTACG link', [readFileSync('tests/reported/mines-pttacg-a.txt'), '?b=32&m=40&c=1']),
  {
    name: 'mines positions',
    samples: [
      '{"name":"a","width":2,"mines":1,"rows":["??","11","00"]}\n{"mines":2,"rows":["1??","???"]}\n',
      '[{"mines":3,"rows":["12??","????","??1?"]}]',
      '# ? F .\n1 2 # #\n0 1 # #\n',
      '4x2x3\n12HH\n01FH\n',
    ],
    read: (bytes) => readPositions(decodeText(bytes), bytes.includes('{') ? undefined : 3),
    use(positions) {
      for (const position of positions.slice(0, 3)) {
        const chances = unlessRefused(() => chancesIn(position));
        const sum = chances?.reduce((total, chance) => total + Math.max(0, chance), 0) ?? position.mines;
        assert.ok(Math.abs(sum - position.mines) < 1e-6, 'the chances do not add up to the mines');
      }
    },
  },
  {
    name: 'freecell board',
    samples: [
      writeBoard(dealt(617).piles),
      writeBoard(wandered(1, 40, seededRandom(1)).piles),
      `Game 617\n${dealByRows.join('\n')}\n`,
    ],
    read: (bytes) => readBoard(decodeText(bytes)),
    use: (board) => assertSameJson(readBoard(writeBoard(positionOf(board).piles)), board, 'the board'),
  },
  movesReader('freecell moves', freecellNotation, freecell, recordingsOf('freecell')[0]),
  {
    name: 'klondike boards',
    samples: [
      klondikeNotation.writeBoard(klondikeOf(patience.setup)),
      JSON.stringify([klondikeLine], null, 2),
      `${JSON.stringify(klondikeLine)}\n`.repeat(2),
    ],
    read: (bytes) => readBoards(decodeText(bytes)),
    use([{ board }]) {
      const [again] = readBoards(klondikeNotation.writeBoard(klondikeOf(board)));
      assertSameJson([again.board.columns, again.board.stock], [board.columns, board.stock], 'the board');
    },
  },
  movesReader('klondike moves', klondikeNotation, klondike, patience),
  // What a patience game from another package gets, the example among them.
  movesReader('plain moves, with cells', plainNotation(), freecell, recordingsOf('freecell')[0]),
  movesReader('plain moves, with a stock', plainNotation(), klondike, patience),
  movesReader('plain moves, with like cards', plainNotation(), ruled, recordingsOf('spider')[0]),
  movesReader('plain moves, with pairs', plainNotation(), ruled, recordingsOf('pyramid')[0]),
  {
    name: 'patience rules',
    samples: readdirSync(RULE_FILES)
      .filter((name) => name.endsWith('.json'))
      .map((name) => readFileSync(`${RULE_FILES}/${name}`)),
    read: readRuleFile,
    use(rules) {
      assertSameJson(readRuleFile(Buffer.from(JSON.stringify(rules))), rules, 'the rules');
      const below = seededRandom(1);
      const play = new Play(anyPatience, anyPatience.deal(anyPatience.parseLevel(rules), below));
      while (!play.outcome && play.moves < 8) {
        const inputs = legalInputs(ruled, play.scene(0));
        if (inputs.length === 0) {
          assert.ok(isDead(ruled, play.scene(0)), 'there is no move, and nothing says so');
          break;
        }
        assert.equal(play.send(0, { ...inputs[below(inputs.length)], auto: true }), undefined);
      }
      usePlay(play);
    },
  },
  {
    name: 'Frozen Bubble levels',
    samples: [frozenLevel, `${frozenLevel}\n${frozenLevel}`],
    read: (bytes) => bubbles.levelText.read(decodeText(bytes)),
    use: ([level]) => usePlay(new Play(bubbles, bubbles.deal(bubbles.parseLevel(level), seededRandom(1)))),
  },
];
