import type { Piece } from '../../rules/board/forces.ts';
import type { Scene } from '../../rules/scene.ts';
import { type Appraisal, appraise, type Goal } from './appraisal.ts';
import { BattleEstimates } from './battle-estimates.ts';
import { assignMissions } from './missions.ts';
import { OrderBook } from './order-book.ts';
import { Positions } from './positions.ts';
import { patienceOfEnemy } from './tempo.ts';
import type { Weights } from '../weights.ts';

/** All that the computer works out about a scene before it gives an order, and the book in which it writes them. */
export class Staff {
  readonly scene: Scene;
  readonly weights: Weights;
  readonly book: OrderBook;
  readonly appraisal: Appraisal;
  readonly missions: ReadonlyMap<Piece, Goal>;
  readonly battles: BattleEstimates;
  /** By kind's id: the chance that an attack which is planned now finds its enemy. */
  readonly stays: ReadonlyMap<string, number>;
  readonly positions: Positions;

  /** The side must have a unit on the map. */
  constructor(scene: Scene, weights: Weights, book = new OrderBook(scene)) {
    [this.scene, this.weights, this.book] = [scene, weights, book];
    this.appraisal = appraise(scene, book, weights);
    this.missions = assignMissions(book, this.appraisal, weights);
    this.battles = new BattleEstimates(book.forces.ground, this.appraisal, book.handicaps);
    this.stays = patienceOfEnemy(scene, weights);
    this.positions = new Positions(this);
  }
}
