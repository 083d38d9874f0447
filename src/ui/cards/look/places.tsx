import { ArrowLeft, ArrowRight, ArrowUp, Check, RotateCcw, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { cardOf } from '../../../kits/cards/card.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, type SeenPile, suitOfFoundation } from '../../../kits/cards/piles.ts';
import { refuseDraw } from '../../../kits/cards/refuse.ts';
import { hasLeft, type TableLayout } from '../layout/arrange.ts';
import type { Rect } from '../layout/berths.ts';
import { Pip, rankSign } from './face.tsx';

type Props = { readonly scene: Scene; readonly layout: TableLayout };

/** What is printed on the felt: an outline wherever a card can come to lie. */
export function Places({ scene, layout }: Props): VNode {
  return (
    <>
      {scene.piles
        .filter(({ name }) => isOutlined(scene, layout, name))
        .map((pile) => (
          <div
            key={pile.name}
            class="card-place"
            style={styleOf(layout, layout.piles.get(pile.name)!.base)}
            aria-hidden="true"
          >
            <Emblem pile={pile} scene={scene} layout={layout} />
          </div>
        ))}
    </>
  );
}

function isOutlined(scene: Scene, layout: TableLayout, name: PileName): boolean {
  const rules = scene.terms.ruleFile;
  if (name === 'stock') return rules?.stock?.to !== 'columns';
  if (kindOf(name) === 'column') return rules?.tableau.kind !== 'columns' || rules.tableau.spaces !== 'none';
  // Down the side of the table, finished suits overlap.
  return hasLeft(scene, name) ? layout.piles.get(name)!.base.spreads === 'right' : kindOf(name) !== 'place';
}

function Emblem({ pile: { name, up }, scene, layout }: Props & { pile: SeenPile }): VNode | null {
  const { firstRank = 1, ruleFile: rules } = scene.terms;
  if (hasLeft(scene, name)) return null;
  const suit = suitOfFoundation(name);
  if (suit) {
    return (
      <>
        {firstRank > 1 && <b data-rank={rankSign(cardOf(firstRank, suit))} />}
        <Pip class="" suit={suit} />
      </>
    );
  }
  if (name === 'foundation') return <Check />;
  if (kindOf(name) === 'column' && rules?.tableau.kind === 'columns' && rules.tableau.spaces === 'kings')
    return <b data-rank={rankSign(cardOf(rules.pack.ranks, 'S'))} />;
  if (name !== 'stock') return null;
  if (up.length === 0) return refuseDraw(scene) ? <X /> : <RotateCcw />;
  // An open stock's last card has still to go to the waste.
  const way = layout.piles.get('waste')!.base.x - layout.piles.get(name)!.base.x;
  return way === 0 ? <ArrowUp /> : way < 0 ? <ArrowLeft /> : <ArrowRight />;
}

/** How many cards are left in the stock and the reserve. A stock that deals to the columns shows its packets instead. */
export function Counts({ scene, layout }: Props): VNode {
  const deals = scene.terms.ruleFile?.stock?.to === 'columns';
  const counted = scene.piles.filter(
    ({ name, down }) => down > 0 && (name === 'reserve' || (name === 'stock' && !deals)),
  );
  return (
    <>
      {counted.map(({ name, down, up }) => (
        <div
          key={name}
          class="card-count"
          style={styleOf(layout, layout.piles.get(name)!.base)}
          aria-hidden="true"
        >
          <span>{name === 'stock' ? down : down + up.length}</span>
        </div>
      ))}
    </>
  );
}

/** In shares of the table, so that a picture of it can be any size. */
export function styleOf({ window }: TableLayout, { x, y, width, height }: Rect): Record<string, string> {
  return {
    left: `${(100 * x) / window.width}%`,
    top: `${(100 * y) / window.height}%`,
    width: `${(100 * width) / window.width}%`,
    height: `${(100 * height) / window.height}%`,
  };
}
