import type { Strength } from './report.ts';

/** How the computer weighs things. Found by playing it against itself. */
const USUAL = {
  /** What is left of an aim's worth for each turn that it takes to get there. */
  patienceInAttack: 0.83,
  patienceInDefence: 0.2,
  /** What is left of an enemy's threat for each further turn that it is away, and for each turn since it was seen. */
  threatFade: 0.17,
  memory: 0.4,
  /** In typical units: what may lurk unseen at an enemy's objective. */
  lurking: 0.4,
  /** The strength to send against an objective, for each point of its defence. */
  superiority: 0.9,
  /** The share of a threat that a garrison should match. */
  garrison: 0.2,
  /** How likely an objective is to be attacked with no threat in view. */
  unease: 0.02,
  /** In steps: standing idle beside an enemy, where it pins itself and is in the way of an attack. */
  crowding: 0.05,
  /** In steps: a turn's march towards a unit's aim. */
  pace: 0.2,
  /** A unit aims to arrive with `margin` turns to spare. Each turn behind that costs the share `haste` of its aim. */
  margin: 3,
  haste: 0.06,
  /** How much of the losses that it could suffer in a hex a unit expects. */
  caution: 0.11,
  /** Shares of an objective's points, for stepping into an empty one, for staying in a threatened one, and for storming one. */
  capture: 0.15,
  holding: 0.07,
  storming: 0.2,
  /** Those shares reach 1 in the last turn. This is what is left of that for each turn before it. */
  finality: 0.33,
  /** A step's worth beyond its points, as a share of the objectives' points for each step of the army. */
  material: 5,
  /** In steps: pushing an enemy back from a hex that is no objective. */
  push: 0.3,
  /** The chance that an enemy who could move away waits to be attacked. */
  stays: 0.9,
  /** The same, if the enemy has a whole move after seeing the attack coming. */
  waits: 0.5,
  /** How much of a step's worth goes by its strength. */
  quality: 0.5,
  /** A win outright, as a multiple of the objectives' points. */
  triumph: 2,
  /** The share of an enemy's exit's worth that is at stake in guarding it. */
  barring: 0.5,
  /** The share of an objective's worth for each unit in it after the first. */
  doubling: 0.3,
  /** In steps: being out of supply or command, if that leaves a unit helpless, and each column that a leader gives. */
  supply: 0.6,
  command: 0.15,
  leading: 0.4,
  /** In steps: enough chance to settle near ties, so that no two games go alike. */
  whim: 0.03,
  mostAttackers: 24,
  /** How many times it goes over its plan, looking ahead. */
  effort: 0,
  /** Where the sides move at once: how many guesses it makes at the enemy's orders, and how far it trusts them. */
  guesses: 4,
  foresight: 0.7,
  /** The share of those guesses in which an enemy does as it did last time, and in which any other simply holds. */
  habit: 0.8,
  inertia: 0.1,
  /** How much it expects of its own attacks in them. */
  trust: 0.9,
  /** Where they take turns: how much of the worst that the enemy could do to a hex it expects. */
  wariness: 0.24,
  /** And how likely it is to step into an empty objective that it can get to. */
  screening: 0.7,
};

export type Weights = Readonly<typeof USUAL>;

export const WEIGHTS: Readonly<Record<Strength, Weights>> = {
  hard: { ...USUAL, effort: 2 },
  normal: USUAL,
  easy: { ...USUAL, whim: 0.6, mostAttackers: 2, caution: 0 },
};
