import { expect, test } from 'vitest';
import {
  answer,
  answerOf,
  classicWar,
  must,
  onlyOutcome,
} from '../../../../../tests/support/classic-wargame.ts';
import { hexesOf, playPhase, refusalOf, unitOf } from '../../../../../tests/support/wargame.ts';
import { game } from '../../game.ts';

const PAIR = ['0504 infantry; 0405 militia', '0505 infantry'];
const BOTH = ['101 x0505', '102 x0505'];
const stepsOf = (play, ...ids) => ids.map((id) => unitOf(play, id)?.steps ?? 0);
const asking = (play, ...seats) =>
  seats.reduce((each, seat) => must(each, seat, { type: 'standing', ask: true }), play);
const awaited = (play) => game.turn(play.scene(null)).awaited;
const hexesOffered = (play, seat) =>
  play
    .scene(seat)
    .choice.options.map(({ hex }) => hex)
    .toSorted();

test.each([
  ['weakest', [2, 0]],
  ['strongest', [1, 1]],
])('standing orders settle a loss at once: the %s pays', (losses, steps) => {
  const play = must(classicWar(PAIR, { losses: 'owner', ...onlyOutcome({ attacker: { loses: 1 } }) }), 0, {
    type: 'standing',
    losses,
  });
  expect([stepsOf(playPhase(play, ...BOTH), 101, 102), play.scene(0).turn]).toEqual([steps, 2]);
});

test('a side that asks is waited for, step by step, and nothing else is taken meanwhile', () => {
  const play = playPhase(
    asking(classicWar(PAIR, { losses: 'owner', ...onlyOutcome({ attacker: { loses: 2 } }) }), 0),
    ...BOTH,
  );
  const scene = play.scene(0);
  expect([scene.choice, play.scene(1).choice, awaited(play)]).toEqual([
    { side: 0, about: 'loss', hex: '0505', owed: { steps: 2 }, options: [{ unit: 101 }, { unit: 102 }] },
    { side: 0, about: 'loss', hex: '0505', options: [] },
    [0],
  ]);
  const refusals = [
    refusalOf(play),
    play.refusal(1, answerOf(scene, { unit: 101 })),
    play.refusal(0, answerOf(scene, { unit: 201 })),
  ];
  expect(refusals).toEqual(['choice-first', 'no-choice', 'not-an-option']);
  answer(play, 0, { unit: 101 });
  // A second press must not answer the next choice.
  expect(play.refusal(0, answerOf(scene, { unit: 101 }))).toBe('no-choice');
  expect([stepsOf(answer(play, 0, { unit: 101 }), 101, 102), awaited(play)]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(
    play.scene(1).reports.map(({ phase, continues, battles }) => [phase, continues, battles.length]),
  ).toEqual([
    [1, undefined, 1],
    [2, true, 0],
    [3, true, 0],
  ]);
});

test.each([{ type: 'timeout' }, { type: 'standing', ask: false }])(
  '%j leaves a waiting choice to the standing orders',
  (input) => {
    const play = playPhase(
      asking(classicWar(PAIR, { losses: 'owner', ...onlyOutcome({ attacker: { loses: 1 } }) }), 0),
      ...BOTH,
    );
    expect([stepsOf(must(play, 0, input), 101, 102), awaited(play)]).toEqual([
      [2, 0],
      [0, 1],
    ]);
  },
);

test('in an exchange the attacker pays at least what the defender lost', () => {
  const rules = { losses: 'owner', ...onlyOutcome({ defender: { loses: 'all' }, exchange: true }) };
  const play = playPhase(
    asking(classicWar([`${PAIR[0]}; 0506 cavalry`, `${PAIR[1]}; 0909 militia`], rules), 0),
    ...BOTH,
    '103 x0505',
  );
  const owed = [103, 102, 101].map(
    (unit) => [play.scene(0).choice.owed.attack, answer(play, 0, { unit })][0],
  );
  // The defender had 4. The cavalry's step is worth 1 of its 3, the militia 2, and the infantry's step 2.
  expect([owed, stepsOf(play, 101, 102, 103, 201), play.scene(0).choice]).toEqual([
    [4, 3, 1],
    [1, 0, 1, 0],
    undefined,
  ]);
});

test.each([
  ['owner', 1],
  ['attacker', 0],
])('a retreat of two hexes is chosen by the %s, from those that keep out of zones', (by, seat) => {
  const play = playPhase(
    asking(classicWar(PAIR, { retreat: { by }, ...onlyOutcome({ defender: { retreats: 2 } }) }), 0, 1),
    ...BOTH,
  );
  // The zones leave only 0506 and 0606 to go through.
  expect([awaited(play), hexesOffered(play, seat)]).toEqual([
    [seat],
    ['0407', '0507', '0607', '0705', '0706'],
  ]);
  expect(hexesOf(answer(play, seat, { unit: 201, hex: '0705' }), 201)).toEqual(['0705']);
});

test('standing orders take a unit to cover, and drive an enemy into the open', () => {
  const after = (by) => {
    const rules = { retreat: { by }, ...onlyOutcome({ defender: { retreats: 1 } }) };
    const play = classicWar(PAIR, rules, { hexes: { '0506': 'hills' } });
    return hexesOf(playPhase(must(play, 1, { type: 'standing', retreat: 'cover' }), ...BOTH), 201)[0];
  };
  expect([after('owner'), after('attacker')]).toEqual(['0506', '0606']);
});

test('attackers can be thrown back, and a unit with nowhere to go can be lost whole', () => {
  const thrown = playPhase(
    classicWar(['0504 infantry', '0505 infantry'], onlyOutcome({ attacker: { retreats: 1 } })),
    '101 x0505',
  );
  expect(hexesOf(thrown, 101)).toEqual(['0503']);
  const rules = { retreat: { by: 'owner', blocked: 'all' }, ...onlyOutcome({ defender: { retreats: 1 } }) };
  const ringed = playPhase(
    classicWar(['0504 infantry; 0506 infantry', '0505 infantry; 0909 militia'], rules),
    '101 x0505',
  );
  expect([stepsOf(ringed, 201), ringed.scene(0).standings[0].taken]).toEqual([[0], 2]);
});

test('a unit that may pass friends retreats on past a full hex', () => {
  const walls = Object.fromEntries(
    ['0001', '0002', '0003', '0201', '0202', '0203'].map((hex) => [hex, 'sea']),
  );
  const rules = { stacking: { limit: 1, pass: true }, ...onlyOutcome({ defender: { retreats: 1 } }) };
  const play = classicWar(['0100 infantry', '0101 infantry; 0102 infantry'], rules, { hexes: walls });
  expect(hexesOf(playPhase(play, '101 x0101'), 201)).toEqual(['0103']);
});

test('any attackers may advance while there is room, or none', () => {
  const rules = { advance: 'choice', stacking: { limit: 2 }, ...onlyOutcome({ defender: { retreats: 1 } }) };
  const begun = () => playPhase(asking(classicWar(PAIR, rules), 0), ...BOTH);
  expect(begun().scene(0).choice.options).toEqual([
    { unit: 101, hex: '0505' },
    { unit: 102, hex: '0505' },
    {},
  ]);
  expect(hexesOf(answer(begun(), 0, {}), 101, 102)).toEqual(['0504', '0405']);
  const both = answer(answer(begun(), 0, { unit: 102, hex: '0505' }), 0, { unit: 101, hex: '0505' });
  expect([hexesOf(both, 101, 102), both.scene(0).turn]).toEqual([['0505', '0505'], 2]);
});

test('in fog a retreat’s options ignore what the chooser cannot see, and one that meets it goes by rule', () => {
  const rules = { fog: true, retreat: { by: 'attacker' }, ...onlyOutcome({ defender: { retreats: 2 } }) };
  const begun = (hex) =>
    playPhase(asking(classicWar([PAIR[0], `${PAIR[1]}; ${hex} militia`], rules), 0), ...BOTH);
  expect(begun('0507').scene(0)).toEqual(begun('0909').scene(0));
  expect(hexesOf(answer(begun('0507'), 0, { unit: 201, hex: '0507' }), 201)[0]).toMatch(/0407|0607|0706/);
});

test('a third side learns only who is choosing, and the game goes on if the chooser resigns', () => {
  const rules = { fog: true, retreat: { by: 'owner' }, ...onlyOutcome({ defender: { retreats: 1 } }) };
  const play = playPhase(asking(classicWar([...PAIR, '0909 militia'], rules), 1), ...BOTH);
  expect(play.scene(2).choice).toEqual({ side: 1, about: 'retreat', options: [] });
  expect([awaited(must(play, 1, { type: 'resign' })), play.scene(0).turn]).toEqual([[0, 2], 2]);
});
