// Clocks are Yjs state vectors, and updates are Yjs updates (version 1). In JSON both are base 64.
import * as z from 'zod/mini';
import { id, json, moment } from './fields.ts';

/** A larger update goes by HTTP, where a worker reads it. */
export const LARGEST_LIVE_UPDATE = 16 * 1024;
export const LONGEST_AUTHOR = 40;
/** A list of maps shows this much of a title. */
export const LONGEST_TITLE = 100;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const clocks = text(200_000);
const origin = text(64);

const linkRole = z.enum(['editor', 'viewer']);
const role = z.enum(['owner', 'editor', 'viewer']);
export type Role = z.infer<typeof role>;

export const access = z.object({ role });
export type Access = z.infer<typeof access>;

export const ownMaps = z.object({ maps: z.array(z.object({ id, title: z.string(), editedAt: moment })) });
export type OwnMaps = z.infer<typeof ownMaps>;

export const linkOrder = z.object({ role: linkRole, label: z.prefault(text(LONGEST_AUTHOR), '') });
const link = z.object({ id, role: linkRole, label: z.string(), createdAt: moment });
export const links = z.object({ links: z.array(link) });
export type Links = z.infer<typeof links>;
export const newLink = z.extend(link, { key: z.string() });
export type NewLink = z.infer<typeof newLink>;

export const pull = z.object({ origin, clocks });
export const pulled = z.object({
  /** What the asker lacks. */
  update: z.string(),
  /** The server's clocks, for just those clients of whose writes the asker has more. */
  behind: z.string(),
  /** The hashes of the guide images that the server has. */
  images: z.array(z.string()),
});
export type Pulled = z.infer<typeof pulled>;

/** An editor gets the referee's map unless they ask for the players'. A viewer can have only the players'. */
export const reader = z.object({ for: z.optional(z.enum(['players', 'referee'])) });

export const push = z.object({ origin, title: z.optional(text(LONGEST_TITLE)) });

const byHex = <T extends z.ZodMiniType>(fields: T): z.ZodMiniRecord<z.ZodMiniString<string>, T> =>
  z.record(z.string(), fields);
const hexes = byHex(z.record(z.string(), json));
/** Compass points, such as `N,SE`. */
const sides = byHex(
  z.partialRecord(
    z.enum(['river', 'strait', 'road', 'railway', 'border', 'wall', 'cliff', 'trail', 'canal', 'ferry']),
    z.string(),
  ),
);
const style = z.optional(z.enum(['classic', 'ink', 'painted']));
const shape = {
  title: z.string(),
  columns: z.number(),
  rows: z.number(),
  orientation: z.enum(['flat', 'pointy']),
  parity: z.enum(['odd', 'even']),
  terrains: z.array(json),
  geography: z.optional(json),
  style,
  pictures: z.optional(z.array(json)),
};

export const mapDetails = z.object({
  ...shape,
  origin: z.string(),
  variants: z.array(z.string()),
  /** The hash of the guide image. */
  guide: z.nullable(z.string()),
  clashes: z.number(),
});
export const mapHexes = z.object({
  ...shape,
  variant: z.optional(z.string()),
  caption: z.optional(z.string()),
  realms: z.optional(z.array(json)),
  hexes,
  sides,
});

export const hexEdits = z.strictObject({
  author: z.optional(text(LONGEST_AUTHOR)),
  variant: z.optional(z.string()),
  hexes: z.optional(hexes),
  sides: z.optional(sides),
  style,
  caption: z.optional(z.string()),
  /** A colour of null takes the tint away. */
  realms: z.optional(z.array(z.strictObject({ name: z.string(), colour: z.nullable(z.string()) }))),
  /** PNG in base 64. A hex's `symbol` may then give the name. */
  pictures: z.optional(z.array(z.strictObject({ name: z.string(), png: z.string() })).check(z.maxLength(20))),
});

const pointing = {
  /** On the hexes' plane. */
  at: z.optional(z.object({ x: z.number(), y: z.number() })),
  variant: z.optional(text(64)),
};

export const mapUp = z.discriminatedUnion('type', [
  /** It comes first. The secret is the owner's token or a link's key. A viewer's origin names the state that it holds. */
  z.object({ type: z.literal('hello'), secret: text(200), origin, name: text(LONGEST_AUTHOR) }),
  z.object({
    type: z.literal('edit'),
    update: text(Math.ceil(LARGEST_LIVE_UPDATE / 3) * 4),
    title: z.optional(text(LONGEST_TITLE)),
  }),
  /** With `aside`, only editors see the cursor. */
  z.object({
    type: z.literal('point'),
    name: text(LONGEST_AUTHOR),
    ...pointing,
    aside: z.optional(z.boolean()),
  }),
]);
export type MapUp = z.infer<typeof mapUp>;

/** A viewer is told nobody's name. */
export type Presence = Omit<Extract<MapUp, { type: 'point' }>, 'type' | 'aside'> & { readonly id: string };

export type NowShown = {
  /** Of a copy that holds just what is now shown. */
  readonly origin: string;
  /** Gzipped JSON of records: all that there are, or those that have changed. With neither, the viewer has them. */
  readonly all?: string;
  readonly changes?: string;
  /** The guide image's hash, once the server has it. */
  readonly image?: string | undefined;
};

export type MapDown =
  /** Every later edit will follow, so now is the time to ask for the earlier ones. */
  | { readonly type: 'welcome'; readonly you: string; readonly here: readonly Presence[] }
  | { readonly type: 'edit'; readonly update: string }
  /** The sender's edits are durable up to these clocks. */
  | { readonly type: 'saved'; readonly clocks: string }
  /** Something has come that does not go by socket: ask for it. */
  | { readonly type: 'behind' }
  /** A viewer gets this in place of the three above: on arriving, and whenever what may be shown changes. */
  | ({ readonly type: 'shown' } & NowShown)
  | { readonly type: 'company'; readonly here: readonly Presence[]; readonly gone: readonly string[] };
