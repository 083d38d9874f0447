import { translated, t } from '../../../../../core/language.ts';
import { listed, sentences, withCommas } from '../../../../../core/words.ts';
import { channelsOf } from '../../../../../maps/drawing/colours.ts';
import type { Draft, Finding } from '../../../../../ui/designer.ts';
import { type Ground, groundOf, IMPASSABLE } from '../../../rules/board/ground.ts';
import type { Kind, Scenario } from '../../../rules/scenario.ts';
import { heldBy } from '../../../rules/referee/victory.ts';
import type { Playtest } from '../../../solver/report.ts';
import { scenarioOf } from './draft.ts';
import { idleRules, ringed } from './idle-rules.ts';

/** Colours nearer than this, channel by channel, are easily taken for each other. */
const ALIKE = 30;
/** A side that wins more than this share of at least so many games has the better of it. */
const LOPSIDED = { share: 0.75, games: 4 };

/** Whatever the rules would refuse never gets into a draft, so these are only what would make a poor game. `keys` are hexes. */
export function problems(draft: Draft): Finding[] {
  const scenario = scenarioOf(draft, '');
  const { objectives, sides, rules, units } = scenario;
  const { suddenDeath } = rules.victory;
  const total = objectives.reduce((sum, { points }) => sum + points, 0);
  const early = sides.filter((_, seat) => heldBy(objectives, seat) >= (suddenDeath ?? Infinity));
  const twins = sides.filter((side) =>
    sides.some((other) => other !== side && areAlike(side.colour, other.colour)),
  );
  const late = sides.filter((_, seat) => !units.some(({ side, turn = 1 }) => side === seat && turn === 1));
  const names = (some: typeof sides): string => listed(some.map(({ name }) => translated(name)));
  const texts = [
    objectives.length === 0 &&
      !rules.exits &&
      !rules.victory.breaks &&
      t('There are no objectives yet, so nothing to march for.'),
    suddenDeath !== null &&
      suddenDeath > total &&
      t('Sudden death needs {suddenDeath} points, and the objectives have only {total}.', {
        suddenDeath,
        total,
      }),
    early.length > 0 && t('Sudden death is met from the start by {early}.', { early: names(early) }),
    late.length > 0 && t('No unit starts on the map for {late}.', { late: names(late) }),
    twins.length > 0 && t('The colours of {twins} are hard to tell apart.', { twins: names(twins) }),
  ];
  return [
    ...texts.filter((text) => text !== false).map((text): Finding => ({ tone: 'warning', text })),
    ...cutOff(scenario),
    ...idleRules(scenario),
  ];
}

export function findings(draft: Draft, { games, wins, draws, battles }: Playtest): Finding[] {
  const { sides, objectives, rules } = scenarioOf(draft, '');
  // The list already says that there is nothing to march for.
  if (objectives.length === 0 && battles === 0 && !rules.exits && !rules.victory.breaks) return [];
  const results = [
    ...sides.map(({ name }, seat) => t('{name} won {wins}', { name: translated(name), wins: wins[seat] })),
    ...(draws > 0 ? [t('{draws} drawn', { draws })] : []),
  ];
  const isLopsided = games >= LOPSIDED.games && wins.some((won) => won > LOPSIDED.share * games);
  const doubt = battles === 0 ? t('The sides never fought.') : isLopsided && t('It looks one-sided.');
  const text = sentences(
    t('The computer played {games, plural, one {# game} other {# games}} to the end: {results}.', {
      games,
      results: withCommas(results),
    }),
    doubt,
  );
  return [{ tone: doubt ? 'warning' : 'good', text }];
}

function areAlike(a: string, b: string): boolean {
  return channelsOf(a).every((channel, index) => Math.abs(channel - channelsOf(b)[index]!) < ALIKE);
}

/** Objectives that no enemy of their holder can walk to, and units that can walk to none. */
function cutOff(scenario: Scenario): Finding[] {
  const ground = groundOf(scenario);
  const mobile = scenario.units.filter(({ kind }) => ground.kind(kind).movement > 0);
  const landOf = (kind: string, hex: string): string =>
    `${kind} ${landsOf(ground, ground.kind(kind))[ground.hexOf(hex)]}`;
  const kinds = [...new Set(mobile.map(({ kind }) => kind))];
  const peopled = new Set(mobile.map(({ side, kind, hex }) => `${side} ${landOf(kind, hex)}`));
  const wanted = new Set(scenario.objectives.flatMap(({ hex }) => kinds.map((kind) => landOf(kind, hex))));

  const safe = scenario.objectives.filter(({ hex, owner }) =>
    scenario.sides.every(
      (_, side) => side === owner || kinds.every((kind) => !peopled.has(`${side} ${landOf(kind, hex)}`)),
    ),
  );
  const stranded = wanted.size === 0 ? [] : mobile.filter(({ kind, hex }) => !wanted.has(landOf(kind, hex)));
  return [
    ...ringed(
      scenario,
      safe,
      t('No enemy can walk to {count, plural, one {# objective} other {# objectives}}', {
        count: safe.length,
      }),
    ),
    ...ringed(
      scenario,
      stranded,
      t('{count, plural, one {# unit} other {# units}} cannot walk to any objective', {
        count: stranded.length,
      }),
    ),
  ];
}

const lands = new WeakMap<Uint16Array, Int32Array>();

/** By hex: a number that is the same wherever the kind can walk from one to the other. */
function landsOf(ground: Ground, kind: Kind): Int32Array {
  const costs = ground.costs(kind);
  let land = lands.get(costs);
  if (land) return land;
  lands.set(costs, (land = new Int32Array(ground.size)));
  for (let first = 0; first < ground.size; first++) {
    if (land[first] || ground.entryCost(kind, first) === IMPASSABLE) continue;
    land[first] = first + 1;
    for (const edge = [first]; edge.length > 0;) {
      const hex = edge.pop()!;
      for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
        const next = ground.beyond[exit]!;
        if (costs[exit] === IMPASSABLE || land[next]) continue;
        land[next] = first + 1;
        edge.push(next);
      }
    }
  }
  return land;
}
