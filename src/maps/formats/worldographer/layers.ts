import type { XmlElement } from '@rgrove/parse-xml';
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { type Findings, type LayerChoice, namer } from '../common/foreign-map.ts';
import { childrenOf } from '../common/xml.ts';

type Layer = {
  readonly name: string;
  /** The top layer's is 0. */
  readonly depth: number;
  readonly hidden: boolean;
  readonly chosen: boolean;
  tiles: number;
  objects: number;
};

/** A map's layers, by their names in the file. Whatever names none of them is always read. */
export class Layers {
  readonly #layers: ReadonlyMap<string | undefined, Layer>;

  constructor(root: XmlElement, isChosen: LayerChoice) {
    const nameOf = namer();
    this.#layers = new Map(
      childrenOf(root, 'maplayer').map(({ attributes: { name: given = '', isVisible } }, depth) => {
        const name = nameOf(given);
        return [
          given,
          { name, depth, hidden: isVisible === 'false', chosen: isChosen(name), tiles: 0, objects: 0 },
        ];
      }),
    );
  }

  /** Counts one more thing in the layer, and says whether it is to be read. */
  admit(name: string | undefined, what: 'tiles' | 'objects'): boolean {
    const layer = this.#layers.get(name);
    if (layer) layer[what]++;
    return layer?.chosen ?? true;
  }

  isHidden(name: string | undefined): boolean {
    return this.#layers.get(name)?.hidden ?? false;
  }

  /** Hidden layers lie under all the visible ones. */
  depthOf(name: string | undefined): number {
    return (this.#layers.get(name)?.depth ?? 0) + (this.isHidden(name) ? this.#layers.size : 0);
  }

  /** Those that hold something. */
  list(found: Findings): void {
    for (const { name, hidden, chosen, tiles, objects } of [...this.#layers.values()].toReversed()) {
      if (tiles + objects === 0) continue;
      found.layers.push({
        name,
        holds: tiles > 0 ? 'tiles' : 'objects',
        count: tiles || objects,
        ...(tiles > 0 && objects > 0 && { objects }),
        hidden,
        chosen,
      });
      if (!chosen) found.skip(t('The layer {name} is left out', { name: quote(name) }));
    }
  }
}
