import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { holdsNothing, isRun, refuseBuilding } from '../../../kits/cards/building.ts';
import { type Card, rankOf, suitOf } from '../../../kits/cards/card.ts';
import type { Input, Move, Refusal } from '../../../kits/cards/moves.ts';
import { heightOf, homeOf, kindOf, pileNamed } from '../../../kits/cards/piles.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { whyNot } from '../../../kits/cards/text/solutions.ts';
import { PILE_NAMES } from '../rules/pile-numbers.ts';
import { MOVE, type Word, wordsIn } from './solution-words.ts';
import { SIGNS } from './write-moves.ts';

/** How many moves one reading may try again, with other lengths for the runs that went into gaps. */
const MOST_RETRIES = 5000;
/** How many such lengths it may keep in reserve. */
const MOST_FORKS = 200;

/** Catalogues leave out the moves that Microsoft's game makes by itself. It makes none before the first move. */
const READINGS = ['every-move-written', 'automatic-after-moves', 'automatic-from-the-start'] as const;
type Reading = (typeof READINGS)[number];

/** How far a reading has got: `done` words have been played. */
type Progress = { readonly position: Position; readonly inputs: Input[]; done: number; fault?: Phrase };

/** Takes the reading that wins, or else the first that is legal. If none is, the one that got furthest is blamed. */
export function readMoves(start: Position, text: string): Input[] {
  const words = wordsIn(text);
  let best: Progress | undefined;
  for (const reading of READINGS) {
    for (const end of endsOf(start, words, reading)) {
      if (end.done === words.length && end.position.status === 'won') return end.inputs;
      if (!best || end.done > best.done) best = end;
    }
  }
  const { done, inputs, fault } = best!;
  const bad = words[done];
  if (bad)
    throw new BadInput(
      phrase('line {line}: move {number}, {text}: {fault}', {
        line: bad.number,
        number: done + 1,
        text: quote(bad.text),
        fault,
      }),
    );
  return inputs;
}

/** Standard notation does not say how many cards go into a gap, so one reading can end in many ways. */
function* endsOf(start: Position, words: readonly Word[], reading: Reading): Generator<Progress> {
  const isExtended = words.some(({ standard }) => MOVE.exec(standard)?.[3]);
  const first: Progress = { position: start.copy(), inputs: [], done: 0 };
  if (reading === 'automatic-from-the-start') playAutomaticMoves(first);

  const forks: { readonly at: Progress; readonly move: Move }[] = [];
  let effort = words.length + MOST_RETRIES;
  const play = (progress: Progress, move: Move): void => {
    effort--;
    const refusal = attempt(progress, move);
    if (refusal) {
      progress.fault = whyNot(refusal);
      return;
    }
    progress.done++;
    if (reading !== 'every-move-written') playAutomaticMoves(progress);
  };

  for (let progress = first; ;) {
    while (progress.done < words.length && !progress.fault) {
      const meanings = meaningsOf(words[progress.done]!.standard, progress.position);
      if (!Array.isArray(meanings)) {
        progress.fault = meanings;
      } else {
        const [move, ...longer] = meanings;
        if (!isExtended && longer.length > 0 && forks.length < MOST_FORKS) {
          const at = copyOf(progress);
          forks.push(...longer.map((other) => ({ at, move: other })));
        }
        play(progress, move!);
      }
    }
    yield progress;
    const fork = forks.pop();
    if (!fork || effort <= 0) return;
    progress = copyOf(fork.at);
    play(progress, fork.move);
  }
}

function copyOf({ position, inputs, done }: Progress): Progress {
  return { position: position.copy(), inputs: [...inputs], done };
}

/** The moves that a word could mean, shortest first, or the reason why it means none. */
function meaningsOf(word: string, { piles, status }: Position): Move[] | Phrase {
  const [, source, target, count] = MOVE.exec(word.toLowerCase()) ?? [];
  if (!source || !target)
    return phrase('this is not a move. Write where from and where to, such as 5a, 58 or bh');
  if (status !== 'playing') return whyNot('game-over');

  const cards = pileNamed(piles, PILE_NAMES[SIGNS.indexOf(source)]!)!.up;
  const top = cards.at(-1);
  if (!top) return phrase('there is no card there');
  const to = PILE_NAMES[SIGNS.indexOf(target)] ?? homeOf(top);
  if (count) {
    const card = cards.at(-Number.parseInt(count, 16));
    return card ? [{ card, to }] : phrase('there are not so many cards there');
  }
  if (kindOf(to) !== 'column') return [{ card: top, to }];

  const run = cards.filter((_, index) => isRun(cards.slice(index))).toReversed();
  const under = pileNamed(piles, to)!.up.at(-1);
  if (!under) return run.map((card) => ({ card, to }));
  return [{ card: run.find((card) => !refuseBuilding(card, under)) ?? top, to }];
}

function attempt({ position, inputs }: Progress, move: Move): Refusal | 'game-over' | undefined {
  const input: Input = { kind: 'move', ...move };
  const refusal = position.attempt(input);
  if (!refusal) inputs.push(input);
  return refusal;
}

/** Microsoft's rule is more cautious than our own auto-play: aces, twos, and cards that nothing could lie on. */
function playAutomaticMoves(progress: Progress): void {
  const { piles } = progress.position;
  const goesHome = (card: Card | undefined): boolean =>
    card !== undefined &&
    rankOf(card) === heightOf(piles, suitOf(card)) + 1 &&
    (rankOf(card) <= 2 || holdsNothing(piles, card));
  for (;;) {
    const card = piles.map(({ up }) => up.at(-1)).find(goesHome);
    if (!card || attempt(progress, { card, to: homeOf(card) })) return;
  }
}
