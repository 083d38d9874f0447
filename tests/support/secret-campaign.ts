// A seeded campaign, played on two maps. Both get the same open moves, and only one gets the referee's plots.
// It keeps its own account of what is hidden, so that it can say what the players should see without asking the product.
import { createHash } from 'node:crypto';
import { oneOf, sample, seededRandom } from '../../src/core/random.ts';
import { boundsOfSize, distance, hexesBeside, hexesIn, hexId, OWN_SIDES } from '../../src/kits/hex/index.ts';
import { nameVersion } from '../../src/maps/copies/versions.ts';
import { FEATURES, homeOfFeature } from '../../src/maps/document/fields.ts';
import {
  setCaption,
  setGeography,
  setGuide,
  setTerrainKind,
  setTitle,
} from '../../src/maps/document/meta.ts';
import { pictureOfPixels, setPicture } from '../../src/maps/document/own-pictures.ts';
import { setField, setSide } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { setRealm } from '../../src/maps/document/realms.ts';
import {
  hideAllHexes,
  hideHexes,
  keepVariantSecret,
  moveParty,
  setParty,
} from '../../src/maps/document/edits/secrets.ts';
import { listVariant } from '../../src/maps/document/variants.ts';

const BOUNDS = boundsOfSize(7, 6);
const HEXES = [...hexesIn(BOUNDS)];
const VARIANTS = ['variant-1', 'variant-2'];
const kindOf = (id) => ({ id, name: id, colour: '#123456', symbol: 'none', water: false });
const pictureOf = (name, shade) =>
  pictureOfPixels(name, { width: 1, height: 1, rgba: Uint8Array.of(shade, 0, 0, 255) });

export const GUIDES = ['a guide', 'SECRET guide'].map((text) => {
  const bytes = Buffer.from(text);
  return { bytes, hash: createHash('sha256').update(bytes).digest('hex') };
});

export class Campaign {
  #below;
  #hidden = new Set();
  /** From "Hide all" until "Reveal all", even if every hex is explored. */
  #hidesAll = false;
  #moves = 0;
  #hasParty = false;
  /** Takes the last plot back. */
  #cover = [];
  /** It has no secrets but its hidden hexes. */
  plain;
  plotted;

  constructor(seed) {
    this.#below = seededRandom(seed);
    const terrain = () => oneOf(['sea', 'plain', 'hills', 'moor', undefined], this.#below);
    const plan = {
      title: 'Marches',
      bounds: BOUNDS,
      layout: { orientation: seed % 2 ? 'flat' : 'pointy', parity: seed % 4 < 2 ? 'odd' : 'even' },
      terrains: [kindOf('moor')],
      geography: { centre: [9, 42], km: 10 },
      base: { hexes: HEXES.map((hex) => [hex, { terrain: terrain() }]) },
      variants: [{ name: 'Spring' }, { name: 'Autumn' }],
    };
    [this.plain, this.plotted] = [createMap(plan), createMap(plan)];
    this.plotted.author = 'SECRET referee';
    for (const map of [this.plain, this.plotted])
      map.apply(setGuide({ image: map.addImage(GUIDES[0].bytes) }));
  }

  get isFogged() {
    return this.#hidesAll || this.#hidden.size > 0;
  }

  isHidden = (hex) =>
    hex.x < 0 || hex.y < 0 || hex.x > 6 || hex.y > 5 || this.#hidden.has(hexId(BOUNDS, hex));

  /** A patch for each map, which the players will notice. `kind` may say which of the moves it is. */
  move(
    kind = oneOf(['hide', 'reveal', 'walk', 'walk', 'draw', 'draw', 'hide all', 'reveal all'], this.#below),
  ) {
    const patch = [...setTitle(`Marches, day ${++this.#moves}`), ...this.#openMove(kind)];
    return [patch, [...this.#cover.splice(0), ...patch]];
  }

  #openMove(kind) {
    const [map, below] = [this.plain, this.#below];
    const mark = (hexes, hidden) => {
      for (const hex of hexes) this.#hidden[hidden ? 'add' : 'delete'](hexId(BOUNDS, hex));
    };
    if (kind === 'hide all' || kind === 'reveal all') {
      mark(HEXES, (this.#hidesAll = kind === 'hide all'));
      return hideAllHexes(map, this.#hidesAll);
    }
    if (kind === 'walk') {
      const [to, sight] = [oneOf(HEXES, below), below(3)];
      mark(
        HEXES.filter((hex) => distance(map.meta.layout, hex, to) <= sight),
        false,
      );
      this.#hasParty = true;
      return moveParty(map, [to], sight);
    }
    const hexes = sample(HEXES, 9, below);
    if (kind === 'draw') return hexes.flatMap((hex) => this.#something(hex, `open${below(3)}`));
    mark(hexes, kind === 'hide');
    return hideHexes(map, hexes, kind === 'hide');
  }

  /** Anything at all in a hex, named after `word`. */
  #something(hex, word) {
    const below = this.#below;
    const [variant, layer] = [oneOf(VARIANTS, below), oneOf(['base', ...VARIANTS], below)];
    const picture = pictureOf(word, word.startsWith('open') ? Number(word.at(-1)) : 10 + below(99));
    const makers = [
      () => [setField(variant, hex, 'label', word)],
      () => [setField(variant, hex, 'name', word)],
      () => [setField(variant, hex, 'settlement', 'town')],
      () => [setField(layer, hex, oneOf(['note', 'treasure'], below), word)],
      () => [setField(layer, hex, 'symbol', ['ruin', picture.id]), ...setPicture(picture)],
      () => [setField(layer, hex, 'realm', word), ...setRealm(variant, { name: word, colour: '#654321' })],
      () => (word.startsWith('open') ? [this.#line({ ...hex, direction: oneOf(OWN_SIDES, below) })] : []),
    ];
    return oneOf(makers, below)();
  }

  #line(side) {
    const feature = oneOf(FEATURES, this.#below);
    const layer = homeOfFeature(feature) === 'base' ? 'base' : oneOf(VARIANTS, this.#below);
    return setSide(layer, side, feature, !this.plain.layer(layer).side(side)[feature]);
  }

  /** A patch for the plotted map alone, of which the players must learn nothing. Apply it before the next move. */
  plot() {
    const [map, below] = [this.plain, this.#below];
    const word = () => `SECRET${below(1000)}`;
    const patch = sample(HEXES, 14, below).flatMap((hex) => {
      const writes = this.#something(hex, word());
      if (this.isHidden(hex)) {
        const kind = kindOf(word());
        const sides = OWN_SIDES.map((direction) => ({ ...hex, direction }));
        return [
          ...writes,
          ...setTerrainKind(kind),
          setField('base', hex, 'terrain', oneOf([kind.id, 'sea', null], below)),
          ...sides
            .filter((side) => hexesBeside(map.meta.layout, side).every(this.isHidden))
            .map((side) => this.#line(side)),
          ...(this.#hasParty ? [] : setParty({ ...hex, sight: 1 })),
        ];
      }
      if (writes.length === 0) return [];
      const [{ part, key }] = writes;
      const field = key.split(':')[1];
      // Keeping back what the players have seen would be a move, and so would a flag that covers it.
      const covered = part === 'base' ? ['base', ...VARIANTS] : [part];
      const holds = (layer) =>
        [field, field === 'settlement' && 'name'].some((name) => name in map.layer(layer).hex(hex));
      return covered.some(holds) ? [] : [...writes, setField(part, hex, `secret:${field}`, true)];
    });
    const secret = `variant-SECRET${below(3)}`;
    patch.push(
      ...listVariant(secret, word(), below(3) + 0.5),
      ...keepVariantSecret(secret, true),
      ...setCaption(secret, word()),
      ...['label', 'note'].map((field) => setField(secret, oneOf(HEXES, below), field, word())),
      setField(secret, oneOf(HEXES, below), 'secret:treasure', true),
      ...setPicture(pictureOf(word(), 200)),
      ...nameVersion(this.plotted, word(), below(1e9)),
    );
    if (this.isFogged) {
      const anchor = { x: 0, y: 0 };
      patch.push(
        ...setGeography({ centre: [below(90), 0], km: 5, anchor }),
        ...setGuide({ image: GUIDES[1].hash }),
      );
    }
    const now = ({ part, key }) => ({ part, key, value: this.plotted.doc.getMap(part).get(key) ?? null });
    this.#cover.unshift(...patch.map(now));
    return patch;
  }

  /** What the players' map should hold in each hex of each variant, and on the sides that it owns. */
  expected() {
    const { layout } = this.plain.meta;
    return VARIANTS.map((id) => {
      const sheet = this.plain.sheet(id);
      return HEXES.map((hex) => ({
        unexplored: this.isHidden(hex),
        fields: this.isHidden(hex) ? {} : unflagged(sheet.hex(hex)),
        lines: linesOf(sheet, hex, (side) => !hexesBeside(layout, side).every(this.isHidden)),
      }));
    });
  }
}

/** In the shape of `Campaign.expected`. */
export function seenIn(map) {
  return map.variants.map(({ id }) => {
    const sheet = map.sheet(id);
    return HEXES.map((hex) => ({
      unexplored: sheet.secrecy(hex)?.fog === 'unexplored',
      fields: unflagged(sheet.hex(hex)),
      lines: linesOf(sheet, hex, () => true),
    }));
  });
}

const unflagged = ({ 'secret:hex': _flag, ...fields }) => fields;

function linesOf(sheet, hex, counts) {
  return OWN_SIDES.map((direction) => ({ ...hex, direction })).map((side) =>
    FEATURES.filter((feature) => sheet.side(side)[feature] && counts(side)),
  );
}
