import { batch, computed, signal } from '@preact/signals';
import { t, translated } from '../../../../core/language.ts';
import { centreOf, contains, type Hex, type Point } from '../../../../kits/hex/index.ts';
import { type Clash, clashesOf } from '../../../copies/clashes.ts';
import type { News } from '../../../copies/news.ts';
import { BASE, type Feature, type Settlement } from '../../../document/fields.ts';
import type { HexMap, Inverse } from '../../../document/hex-map.ts';
import { type GuideImage, META, type Meta, variantOfKey } from '../../../document/meta.ts';
import type { MapEdit } from '../../../document/patch.ts';
import type { Variant } from '../../../document/variant-list.ts';
import { differences } from '../../../document/variants.ts';
import { type Clip, copy } from './clip.ts';
import { type Erasable, erase, type Paint } from './edits.ts';
import { MapHistory } from './history.ts';
import { SecretChoices } from './secrets.ts';

export type ToolName =
  | 'look'
  | 'brush'
  | 'fill'
  | 'line'
  | 'erase'
  | 'pick'
  | 'select'
  | 'hexside'
  | 'settlement'
  | 'realm'
  | 'symbol'
  | 'label'
  | 'note'
  | 'ruler'
  | 'secrets'
  | 'party'
  | 'guide';

/** The fields that a tool asks to have typed. */
type Typed = 'name' | 'label' | 'note';

/** How the editor speaks: to everyone, or to a screen reader. */
export type Notifier = { notify(text: string): void; announce(text: string): void };

/** Someone else who has the map open. `at` is on the hexes' plane. */
export type Collaborator = {
  readonly id: string;
  readonly name: string;
  readonly at?: Point | undefined;
  readonly variant?: string | undefined;
};

/** Those that change nothing. */
export const LOOKING_TOOLS: readonly ToolName[] = ['look', 'select', 'ruler'];
/** In steps from the middle. */
export const BRUSH_RADII = [0, 1, 2, 4] as const;
const FIRST_SYMBOLS = ['ruin', 'cave', 'fort', 'castle', 'tower', 'temple', 'port', 'mine', 'battle', 'lair'];
/** Stands in for a variant on a map whose last one another copy has deleted. */
const NO_VARIANT = 'variant-1';
/** It outlives an editor, so that a piece of one map can be pasted into another. */
const clipboard = signal<Clip>();

/** A map, and all about it that is only this tab's: what is shown, picked and selected. */
export class Editor {
  readonly map: HexMap;
  readonly history: MapHistory;
  readonly secrets: SecretChoices;
  readonly notifier: Notifier;
  readonly meta;
  readonly variants;
  /** Grows with every change to the map. */
  readonly revision = signal(0);

  readonly readOnly = signal(false);
  /** Resolves once the map's images are stored, or cannot be. */
  stored = (): Promise<void> => Promise.resolve();

  readonly clashes = signal<readonly Clash[]>([]);
  readonly listingClashes = signal(false);
  /** What the last merge brought, until it is put away. */
  readonly news = signal<News>();
  readonly company = signal<readonly Collaborator[]>([]);

  readonly #wanted = signal<string>();
  /** The id of the variant that is shown and edited. */
  readonly variant = computed(
    () =>
      (this.variants.value.find(({ id }) => id === this.#wanted.value) ?? this.variants.value[0])?.id ??
      NO_VARIANT,
  );
  readonly compareWith = signal<string>();
  /** The variant that the shown one is compared with, if any. */
  readonly other = computed(() =>
    this.variants.value.find(({ id }) => id === this.compareWith.value && id !== this.variant.value),
  );
  readonly sheet = computed(
    () => this.meta.value && this.variants.value && this.map.sheet(this.variant.value),
  );
  /** Follows `revision` after a pause, for what is too slow to work out during a stroke. */
  readonly settled = signal(0);
  readonly differences = computed(() => {
    const other = this.other.value;
    return other && this.settled.value >= 0 ? differences(this.map, this.variant.value, other.id) : undefined;
  });

  readonly tool = signal<ToolName>('look');
  readonly ink = signal<Paint>({ terrain: 'plain' });
  readonly radius = signal<number>(0);
  readonly erasing = signal<Erasable>('all');
  readonly feature = signal<Feature>('river');
  readonly removing = signal(false);
  readonly settlement = signal<Settlement>('town');
  /** The realm to paint, by name. Empty text is nobody's land. */
  readonly realm = signal<string>();
  readonly fillingRealm = signal(false);
  readonly bordersFollow = signal(true);
  readonly symbol = signal('ruin');
  /** The symbols in the palette. */
  readonly symbolsAtHand = signal<readonly string[]>(FIRST_SYMBOLS);
  readonly numbers = signal(true);

  /** On the hexes' plane: the pointer, or the keyboard's cursor. */
  readonly pointer = signal<Point>();
  /** The hex in the inspector, and the field there that should take the keys. */
  readonly inspected = signal<{ readonly hex: Hex; readonly typing?: Typed }>();
  readonly selection = signal<readonly Hex[]>([]);
  /** The hexes that a line will cover when it is let go. */
  readonly outline = signal<readonly Hex[]>([]);
  readonly clipboard = clipboard;
  readonly pasting = signal(false);
  readonly measure = signal<readonly [from: Hex, to: Hex]>();
  /** Changes to the guide that are being tried. */
  readonly guideTrial = signal<Partial<GuideImage>>({});
  readonly guide = computed(
    () => this.meta.value.guide && { ...this.meta.value.guide, ...this.guideTrial.value },
  );
  /** A request to the view: bring this hex to the middle. */
  readonly sought = signal<{ readonly hex: Hex }>();

  constructor(map: HexMap, notifier: Notifier) {
    this.map = map;
    this.secrets = new SecretChoices(map, this.settled);
    this.history = new MapHistory(map, this.readOnly, (step) => this.#showStep(step));
    this.history.guard = (patch) => this.secrets.guard(patch);
    this.notifier = notifier;
    this.meta = signal<Meta>(map.meta);
    this.variants = signal<readonly Variant[]>(map.variants);
  }

  /** Keeps the signals in step with the map, until the function that it returns is called. */
  follow(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const catchUp = (): void =>
      batch(() => {
        this.meta.value = this.map.meta;
        this.variants.value = this.map.variants;
        this.revision.value++;
      });
    const rest = (): void => {
      this.findClashes();
      this.settled.value++;
    };
    const stops = [
      this.map.observe(() => {
        catchUp();
        clearTimeout(timer);
        timer = setTimeout(rest, 300);
      }),
      this.map.observeImages(catchUp),
      this.readOnly.subscribe((readOnly) => readOnly && this.take('look')),
    ];
    // That reads all of the history, so the map is painted first.
    timer = setTimeout(() => this.findClashes(), 100);
    return () => {
      this.history.finish();
      for (const stop of stops) stop();
      clearTimeout(timer);
    };
  }

  has(hex: Hex): boolean {
    return contains(this.map.meta.bounds, hex);
  }

  /** Showing the variant that is compared with swaps the two. */
  show(variant: string): void {
    batch(() => {
      if (this.compareWith.peek() === variant) this.compareWith.value = this.variant.peek();
      this.#wanted.value = variant;
    });
  }

  flip(way: -1 | 1): void {
    const variants = this.variants.peek();
    const next = variants.at(
      (variants.findIndex(({ id }) => id === this.variant.peek()) + way) % variants.length,
    );
    if (!next) return;
    this.show(next.id);
    this.notifier.announce(translated(next.name));
  }

  take(tool: ToolName): void {
    if (this.readOnly.peek() && !LOOKING_TOOLS.includes(tool)) return;
    batch(() => {
      this.tool.value = tool;
      this.pasting.value = false;
      if (tool !== 'ruler') this.measure.value = undefined;
      if (tool !== 'select') this.selection.value = [];
      if (tool !== 'look') this.inspected.value = undefined;
    });
  }

  /** One that is not in the palette goes to its front. */
  chooseSymbol(id: string): void {
    const atHand = this.symbolsAtHand.peek();
    if (!atHand.includes(id)) this.symbolsAtHand.value = [id, ...atHand.slice(0, FIRST_SYMBOLS.length + 1)];
    this.symbol.value = id;
  }

  inspect(hex: Hex, typing?: Typed): void {
    this.inspected.value = this.has(hex) ? { hex, ...(typing && { typing }) } : undefined;
  }

  goTo(hex: Hex): void {
    this.sought.value = { hex };
    this.pointer.value = centreOf(this.map.meta.layout, hex);
    this.inspect(hex);
  }

  /** Turns to the variant too, if `layer` is one. */
  bringIntoSight(hex: Hex, layer: string): void {
    if (this.map.variants.some(({ id }) => id === layer)) this.show(layer);
    this.sought.value = { hex };
    this.pointer.value = centreOf(this.map.meta.layout, hex);
  }

  /** Shows what a merge brought. Returns false if that was nothing. */
  report(news: News): boolean {
    this.findClashes();
    if (news.authors.length > 0) this.news.value = news;
    return news.authors.length > 0;
  }

  /** One undo step, which the list shows at once. */
  settle(patch: MapEdit): void {
    this.history.commit(patch);
    this.history.finish();
    this.findClashes();
  }

  findClashes(): void {
    // What is only viewed has no history of its own to disagree with.
    const found = this.readOnly.peek() ? [] : clashesOf(this.map);
    if (found.length > 0 || this.clashes.peek().length > 0) this.clashes.value = found;
    if (found.length === 0) this.listingClashes.value = false;
  }

  copy(): void {
    const hexes = this.selection.peek().filter((hex) => this.has(hex));
    if (hexes.length === 0) return;
    clipboard.value = copy(this.map, this.variant.peek(), hexes);
    this.notifier.announce(t('Copied'));
  }

  eraseSelection(): void {
    this.history.commit(erase(this.map, this.variant.peek(), this.selection.peek(), 'all'));
  }

  /** The next press says where. */
  beginPaste(): void {
    const clip = clipboard.peek();
    if (!clip || this.readOnly.peek()) return;
    if (clip.layout.orientation !== this.map.meta.layout.orientation)
      return this.notifier.notify(t('Flat-topped and pointy hexes cannot be pasted onto each other.'));
    this.take('select');
    this.pasting.value = true;
  }

  /** An undo in a variant that is out of sight would seem to do nothing, and be pressed again. */
  #showStep(step: Inverse): void {
    const parts = new Set(step.map(({ part, key }) => (part === META && variantOfKey(key)) || part));
    const changed = this.map.variants.find(({ id }) => parts.has(id));
    if (changed && !parts.has(BASE) && !parts.has(this.variant.peek())) this.show(changed.id);
  }

  /** Drops whatever is in hand. */
  clear(): void {
    batch(() => {
      this.pasting.value = false;
      this.selection.value = [];
      this.inspected.value = this.measure.value = undefined;
    });
  }
}
