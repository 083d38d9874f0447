/** How the computer weighs things. Found by playing it against itself. */
export const WEIGHTS = {
  /** What is left of an aim's worth for each turn that it takes to get there. */
  patienceInAttack: 0.7,
  patienceInDefence: 0.6,
  /** What is left of an enemy's threat for each further turn that it is away, and for each turn since it was seen. */
  threatFade: 0.45,
  memory: 0.7,
  /** In typical units: what may lurk unseen at an enemy's objective. */
  lurking: 0.5,
  /** How much stronger than its defenders a force sent against an objective should be. */
  superiority: 1.5,
  /** The share of a threat that a garrison should match. */
  garrison: 0.6,
  /** How likely an objective is to be attacked with no threat in view. */
  unease: 0.05,
  /** In steps: standing idle beside an enemy, where it pins itself and is in the way of an attack. */
  crowding: 0.1,
  /** In steps: a turn's march towards a unit's aim. */
  pace: 0.6,
  /** How much of the losses that it could suffer in a hex a unit expects. */
  caution: 0.5,
  /** In steps: standing beside a friend with the enemy near, and not moving at all. */
  company: 0.04,
  rest: 0.03,
  /** Shares of an objective's points, for stepping into an empty one and for staying in a threatened one. */
  capture: 0.6,
  holding: 0.5,
  /** A step's worth beyond its points, as a share of the objectives' points for each step of the army. */
  material: 0.6,
  /** In steps: pushing an enemy back from a hex that is no objective. */
  push: 0.1,
  /** In steps: the least that an attack on a hex where an enemy may arrive should bring. */
  ambush: 0.02,
  /** The chance that an enemy waits to be attacked, if it did not move last time and if it did. */
  staysIfStill: 0.75,
  staysIfMoving: 0.5,
  staysInObjective: 0.9,
};
