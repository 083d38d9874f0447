// VASSAL's pieces as kinds of counter, with how each one lies. Sizes are in the module's pixels.
import { BadInput } from '../../../../core/bad-input.ts';
import { phrase, t } from '../../../../core/language.ts';
import { boxRound, type Rect } from '../../../../kits/hex/index.ts';
import { type CounterFace, FACE_LIMITS } from '../../../../maps/counters/portable/face.ts';
import { type Kind, LIMITS, type Marker, type Placement, type Side, type Size } from '../../rules/table.ts';
import { type ModuleImages, boxOf, type Layer, layerOf } from './images.ts';
import { cutTo, nameFrom } from './elements.ts';
import { isLayer, type Levels, levelsOf } from './layers.ts';
import type { LeftOut } from './left-out.ts';
import type { Prototypes } from './prototypes.ts';
import { fieldsOf, numberIn, type Trait } from './traits.ts';

export type Counter = Omit<Placement, 'place'>;
/** Where a piece was found: the names of its slot and of what holds that, the nearest first. */
export type Origin = {
  readonly name?: string | undefined;
  readonly headings?: readonly string[];
  readonly endless?: boolean;
};

const FLIPS = /flip|back|reverse|reduc|step|side|strength|loss/i;
/** Of a piece with no picture. */
const BARE = boxOf({ width: 0, height: 0 });

export class Counters {
  readonly #kinds = new Map<string, Kind>();
  readonly #markers = new Map<string, Marker>();
  readonly #images: ModuleImages;
  readonly #prototypes: Prototypes;
  readonly #sides: readonly Side[];
  readonly #leftOut: LeftOut;

  constructor(images: ModuleImages, prototypes: Prototypes, sides: readonly Side[], leftOut: LeftOut) {
    this.#images = images;
    this.#prototypes = prototypes;
    this.#sides = sides;
    this.#leftOut = leftOut;
  }

  get kinds(): Kind[] {
    return [...this.#kinds.values()];
  }

  get markers(): Marker[] {
    return [...this.#markers.values()];
  }

  /** Pieces with one name and the same faces are of one kind. */
  add(written: readonly Trait[], { name: slotName, headings = [], endless }: Origin = {}): Counter {
    const traits = this.#prototypes.expand(written).toReversed();
    const find = (wanted: string): Trait | undefined => traits.find(({ name }) => name === wanted);
    const [, , picture, ownName] = fieldsOf(find('piece')?.type ?? '', ';');
    const name = nameFrom(ownName, slotName, picture, t('Piece'));
    const label = labelOf(traits);
    const base = this.#images.find(picture);
    const layers = traits.filter(isLayer).map(levelsOf);
    const flip = this.#flipAmong(layers, base && boxOf(base));

    const stacks = (flip ? statesOf(flip) : [0])
      .slice(0, LIMITS.faces)
      .map((state) => [
        ...(base ? [layerOf(base)] : []),
        ...layers.flatMap((each) => this.#layerAt(each, each === flip ? state : isFixed(each) ? 0 : -1)),
      ]);
    const mask = this.#images.find(fieldsOf(find('obs')?.type ?? '', ';')[1]);
    const box = base ? boxOf(base) : boxRoundAll(stacks.flat());
    const shape = shapeOf(box);
    const faces = stacks.map((stack): CounterFace => {
      const id = this.#images.idOf(stack, box);
      return {
        ...shape,
        name: cutTo(name, FACE_LIMITS.name),
        ...(id ? { picture: id } : label && { text: label }),
      };
    });
    const maskId = this.#images.whole(mask);
    const look = {
      name,
      width: box.width,
      height: box.height,
      faces,
      ...(maskId && { mask: { ...shape, picture: maskId } }),
    };

    const marks = traits.flatMap((trait) => (trait.name === 'mark' ? fieldsOf(trait.state, ',') : []));
    const side = this.#sideNamed([...marks, ...headings]);
    const group = nameFrom(headings.slice(0, 3).toReversed().join(' · '));
    const key = JSON.stringify(look);
    const known = this.#kinds.get(key);
    if (!known && this.#kinds.size >= LIMITS.kinds)
      throw new BadInput(phrase('it has more than {kinds} kinds of piece', { kinds: LIMITS.kinds }));
    const kind = {
      id: `piece-${this.#kinds.size + 1}`,
      ...look,
      ...(side && { side }),
      ...(group && { group }),
      ...known,
      ...(endless && { endless }),
    };
    this.#kinds.set(key, kind);

    const face = flip ? statesOf(flip).indexOf(flip.shown) : 0;
    const angle = angleOf(find('rotate'));
    const markers = layers
      .flatMap((each) => (each === flip ? [] : this.#markersOf(each)))
      .slice(0, LIMITS.worn);
    return {
      kind: kind.id,
      ...(face > 0 && face < faces.length && { face }),
      ...(angle > 0 && { angle }),
      ...(label && !faces[0]!.text && { label }),
      ...(markers.length > 0 && { markers }),
      ...this.#coverOf(find('obs'), find('hide'), kind.side),
    };
  }

  /** The layer that gives a piece its other sides covers it. It is called so, or else its pictures are this piece's alone. */
  #flipAmong(layers: readonly Levels[], base: Rect | undefined): Levels | undefined {
    const covering = layers.filter(
      (layer) =>
        statesOf(layer).length > 1 &&
        statesOf(layer)
          .slice(0, LIMITS.faces)
          .some((state) =>
            this.#layerAt(layer, state).some(
              ({ width, height }) => !base || width * height >= 0.7 * base.width * base.height,
            ),
          ),
    );
    const own = covering.filter(({ pictures }) =>
      pictures.some((name) => name && !this.#prototypes.pictures.has(name)),
    );
    const isNamed = ({ words }: Levels): boolean => FLIPS.test(words);
    return own.find(isNamed) ?? own[0] ?? covering.find(isNamed) ?? (base ? undefined : covering[0]);
  }

  #layerAt({ pictures, across, down, scale }: Levels, level: number): Layer[] {
    const art = this.#images.find(pictures[level]);
    return art ? [layerOf(art, across, down, scale)] : [];
  }

  /** Whatever a layer can add to a piece becomes a marker. Gives the one that it shows now. */
  #markersOf(layer: Levels): string[] {
    return layer.pictures.slice(0, LIMITS.markers).flatMap((picture, level) => {
      if (!picture.trim() || (level === 0 && isFixed(layer))) return [];
      if (!this.#markers.has(picture)) {
        const numbered = layer.name && layer.pictures.length > 1 ? `${layer.name} ${level + 1}` : layer.name;
        const name = nameFrom(layer.names[level]?.replace(/^\+|\+$/, ''), numbered, picture, t('Marker'));
        if (this.#markers.size >= LIMITS.markers) {
          this.#leftOut.add(
            t('Layers past the limit of {most} markers were left out', { most: LIMITS.markers }),
            name,
          );
          return [];
        }
        const id = this.#images.whole(this.#images.find(picture));
        const face = { name: cutTo(name, FACE_LIMITS.name), ...(id && { picture: id }) };
        this.#markers.set(picture, { id: `marker-${this.#markers.size + 1}`, name, face });
      }
      return level === layer.shown ? [this.#markers.get(picture)!.id] : [];
    });
  }

  /** VASSAL notes who covered a piece, by side or by password. If no side can be told, it lies face down to all. */
  #coverOf(
    mask: Trait | undefined,
    hide: Trait | undefined,
    side: string | undefined,
  ): Pick<Counter, 'cover' | 'keeper'> {
    const [maskedBy, hiddenBy] = [mask, hide].map((trait) =>
      fieldsOf(trait?.state ?? '', ';')[0]!.replace(/^null$/, ''),
    );
    if (!maskedBy && !hiddenBy) return {};
    // A card that was dealt face down is masked by "nobody".
    const keeper = this.#sideNamed([hiddenBy || maskedBy!]) ?? (maskedBy === 'nobody' ? undefined : side);
    return keeper ? { cover: hiddenBy ? 'hidden' : 'masked', keeper } : { cover: 'down' };
  }

  #sideNamed(names: readonly string[]): string | undefined {
    return this.#sides.find(({ name }) => names.includes(name))?.id;
  }
}

/** Whether its first picture is part of the piece's face. */
function isFixed({ switches, conditional }: Levels): boolean {
  return !switches && !conditional;
}

function statesOf(layer: Levels): number[] {
  return [...(isFixed(layer) ? [] : [-1]), ...layer.pictures.keys()];
}

function boxRoundAll(layers: readonly Rect[]): Rect {
  const corners = layers.flatMap(({ x, y, width, height }) => [
    { x, y },
    { x: x + width, y: y + height },
  ]);
  return corners.length > 0 ? boxRound(corners) : BARE;
}

export function isCard({ width, height }: Size): boolean {
  const ratio = Math.max(width, height) / Math.min(width, height);
  return Math.min(width, height) >= 150 && ratio > 1.25 && ratio < 1.8;
}

function shapeOf(box: Rect): Pick<CounterFace, 'shape'> {
  return isCard(box) ? { shape: 'card' } : {};
}

/** Labels that are worked out from properties would show their formula. */
function labelOf(traits: readonly Trait[]): string {
  const texts = traits.flatMap(({ name, state }) => (name === 'label' && !/[${]/.test(state) ? [state] : []));
  return cutTo(nameFrom(texts.join(' ')), LIMITS.label);
}

/** Clockwise. A piece with set facings counts them, and one that turns freely gives its angle the other way. */
function angleOf(trait: Trait | undefined): number {
  const [facings, turned] = [numberIn(trait?.type.split(';', 1)[0], 1), numberIn(trait?.state)];
  const degrees = Math.round(facings > 1 ? (360 * turned) / facings : -turned);
  return ((degrees % 360) + 360) % 360;
}
