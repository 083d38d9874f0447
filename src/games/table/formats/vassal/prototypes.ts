// Traits that many pieces share, which each names in their place.
import type { XmlElement } from '@rgrove/parse-xml';
import { BadInput, quote } from '../../../../core/bad-input.ts';
import { phrase, t } from '../../../../core/language.ts';
import { isLayer, levelsOf } from './layers.ts';
import type { LeftOut } from './left-out.ts';
import { addedBy, fieldsOf, type Trait } from './traits.ts';

const KEPT = new Set(['piece', 'emb', 'emb2', 'obs', 'hide', 'rotate', 'label', 'mark']);
/** Any piece on a table can do what these give, so nothing is lost with them. */
const NEEDLESS = new Set([
  'delete',
  'clone',
  'markmoved',
  'footprint',
  'submenu',
  'menuSeparator',
  'cmt',
  'basicName',
]);
const LEFT_OUT: readonly (readonly [RegExp, string])[] = [
  [/^(?:macro|globalkey|globalhotkey|button|hideCmd|restrict|deselect)$/, t('triggers and commands')],
  [/^(?:PROP|calcProp|setprop|setpieceprop|propertysheet|table|locmsg)$/, t('properties and expressions')],
  [/^(?:sendto|return|translate|pivot|replace|placemark|multiLocation)$/, t('moves and changes by menu')],
  [/^report$/, t('reports')],
  [/^(?:immob|nonRect2?|mat|matPiece|attach)$/, t('rules of stacking and carrying')],
  [/^(?:AreaOfEffect|border|playSound)$/, t('highlights and sounds')],
];
/** Each prototype may name others many times over, so a small file could ask for any number. */
const [MOST_TRAITS, DEEPEST] = [500, 50];

export class Prototypes {
  /** The pictures of shared layers. */
  readonly pictures = new Set<string>();
  readonly #written = new Map<string, readonly Trait[]>();
  readonly #expanded = new Map<string, readonly Trait[]>();
  readonly #leftOut: LeftOut;

  constructor(definitions: readonly XmlElement[], leftOut: LeftOut) {
    this.#leftOut = leftOut;
    for (const { attributes, text } of definitions) {
      // The last trait is an empty basic piece.
      const traits = addedBy(text.trimStart())?.traits.slice(0, -1) ?? [];
      this.#written.set(attributes.name ?? '', traits);
      for (const layer of traits.filter(isLayer))
        for (const name of levelsOf(layer).pictures) this.pictures.add(name);
    }
  }

  /** The traits that a table has a use for, with each prototype's in its place. */
  expand(traits: readonly Trait[], within: readonly string[] = []): Trait[] {
    const kept: Trait[] = [];
    for (const trait of traits) {
      if (KEPT.has(trait.name)) kept.push(trait);
      else if (trait.name === 'prototype')
        kept.push(...this.#traitsOf(fieldsOf(trait.type, ';')[0]!, within));
      else if (!NEEDLESS.has(trait.name)) {
        const what = LEFT_OUT.find(([names]) => names.test(trait.name))?.[1];
        if (what) this.#leftOut.add(t('A table enforces no rules, so these traits were left out'), what);
        else this.#leftOut.add(t('Traits that are the module’s own, or unknown, were left out'), trait.name);
      }
      if (kept.length > MOST_TRAITS)
        throw new BadInput(
          phrase('a piece has more than {most} layers, labels and marks', { most: MOST_TRAITS }),
        );
    }
    return kept;
  }

  #traitsOf(name: string, within: readonly string[]): readonly Trait[] {
    if (within.includes(name))
      throw new BadInput(phrase('the prototype {name} is made of itself', { name: quote(name) }));
    if (within.length > DEEPEST)
      throw new BadInput(phrase('its prototypes are nested more than {deepest} deep', { deepest: DEEPEST }));
    if (!this.#written.has(name)) this.#leftOut.add(t('These prototypes are not in the module'), name);
    if (!this.#expanded.has(name))
      this.#expanded.set(name, this.expand(this.#written.get(name) ?? [], [...within, name]));
    return this.#expanded.get(name)!;
  }
}
