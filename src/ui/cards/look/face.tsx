import type { VNode } from 'preact';
import { type Card, faceOf, rankOf, type Suit, suitOf } from '../../../kits/cards/card.ts';
import { figureAddress } from './courts.ts';

/** Each is drawn round the origin, 100 units high. */
const PIPS: Record<Suit, string> = {
  C: 'M0-50a23 23 0 0 0-17 38.5A23 23 0 1 0-4 18C-5 32-9 42-17 50H17C9 42 5 32 4 18A23 23 0 1 0 17-11.5A23 23 0 0 0 0-50z',
  D: 'M0-52Q17-22 40 0Q17 22 0 52Q-17 22-40 0Q-17-22 0-52z',
  H: 'M0 49C-10 30-46 6-46-21C-46-37-35-47-23-47C-12-47-4-40 0-29C4-40 12-47 23-47C35-47 46-37 46-21C46 6 10 30 0 49z',
  S: 'M0-51C-12-30-44-12-44 12C-44 25-35 33-24 33C-15 33-8 29-4 22C-5 34-9 43-16 50H16C9 43 5 34 4 22C8 29 15 33 24 33C35 33 44 25 44 12C44-12 12-30 0-51z',
};

/** Rows of pips from top to bottom, as shares of the height: those in the two side files, and those in the middle. */
const PATTERNS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], [0, 1]],
  [[], [0, 0.5, 1]],
  [[0, 1], []],
  [[0, 1], [0.5]],
  [[0, 0.5, 1], []],
  [[0, 0.5, 1], [0.25]],
  [
    [0, 0.5, 1],
    [0.25, 0.75],
  ],
  [[0, 0.333, 0.667, 1], [0.5]],
  [
    [0, 0.333, 0.667, 1],
    [0.167, 0.833],
  ],
];

export function rankSign(card: Card): string {
  return card.startsWith('T') ? '10' : card.charAt(0);
}

export function Pip({ suit, class: name }: { suit: Suit; class: string }): VNode {
  return (
    <svg class={name} viewBox="-52 -52 104 104">
      <path d={PIPS[suit]} />
    </svg>
  );
}

/** The rank and the suit lie side by side along the top, so that the thinnest strip of a fan shows both. */
export function Face({ card }: { card: Card }): VNode {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  return (
    <div class={`card-face suit-${suit}`}>
      <b class={rank === 10 ? 'card-rank ten' : 'card-rank'}>{rankSign(card)}</b>
      <Pip class="card-suit" suit={suit} />
      {rank > 10 && (
        <div class="card-court">
          <img src={figureAddress(faceOf(card))} alt="" draggable={false} />
          <Pip class="card-badge" suit={suit} />
          <Pip class="card-badge" suit={suit} />
        </div>
      )}
      <Pip class={rank === 1 ? 'card-emblem ace' : 'card-emblem'} suit={suit} />
      {rank > 1 && rank <= 10 && <Pips rank={rank} suit={suit} />}
    </div>
  );
}

function Pips({ rank, suit }: { rank: number; suit: Suit }): VNode {
  const [sides, middle] = PATTERNS[rank - 2]!;
  const places = [
    ...sides.flatMap(
      (row) =>
        [
          [27, row],
          [73, row],
        ] as const,
    ),
    ...middle.map((row) => [50, row] as const),
  ];
  const size = rank > 8 ? 0.205 : 0.245;
  return (
    <svg class="card-pips" viewBox="0 0 100 140">
      {places.map(([x, row]) => (
        <path
          key={`${x} ${row}`}
          d={PIPS[suit]}
          transform={`translate(${x} ${45 + row * 75}) scale(${row > 0.5 ? -size : size})`}
        />
      ))}
    </svg>
  );
}
