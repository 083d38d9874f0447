import type { VNode } from 'preact';
import type { Card } from '../../../kits/cards/card.ts';
import { Face } from './face.tsx';
import './appearance.css';
import './cards.css';

type Props = {
  /** Without one, it lies face down. */
  readonly card?: Card | undefined;
  readonly style?: Readonly<Record<string, string | number>>;
  /** How the next card covers it. */
  readonly lies?: 'sideways' | 'fanned' | undefined;
};

export function StillCard({ card, style = {}, lies }: Props): VNode {
  return (
    <div class={`playing-card ${lies ?? ''}`} style={style}>
      <div class="card-body">{card ? <Face card={card} /> : <div class="card-back" />}</div>
    </div>
  );
}
