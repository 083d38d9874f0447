import * as z from 'zod/mini';
import { id, json, moment, person, whole } from './fields.ts';
import type { Switches } from './host.ts';

/** `club.json`. The static build has a file of that name whose `server` is false. */
export type About = Partial<Switches> & {
  readonly server: boolean;
  readonly signUp: 'open' | 'closed';
  readonly version: string;
  /** Their names, as they are shown. */
  readonly hosts?: readonly string[];
  /** The series of races that is running. */
  readonly series?: { readonly code: string; readonly name: string } | null;
};

export const signedIn = z.extend(person, { token: z.string() });
export type SignedIn = z.infer<typeof signedIn>;

export const signedUp = z.extend(signedIn, { recoveryCode: z.string() });
export type SignedUp = z.infer<typeof signedUp>;

export const RECOVERY_CHECK_DIGITS = 8;

export const profile = z.extend(person, {
  devices: z.number(),
  storedBytes: z.number(),
  createdAt: moment,
  isHost: z.boolean(),
  /** How the recovery code's SHA-256 starts, in hex. By it a device can tell that the code it holds has been replaced. */
  recoveryCheck: z.string(),
});
export type Profile = z.infer<typeof profile>;

export const linkCode = z.object({ code: z.string(), expiresAt: moment });
export type LinkCode = z.infer<typeof linkCode>;

/** Something that follows a player from device to device. The server keeps it without knowing what it means. */
const belonging = { kind: z.string().check(z.regex(/^[a-z]{1,16}$/)), key: id };

export const MOST_CHANGES = 200;

export const changes = z.object({
  changes: z
    .array(
      z.object({
        ...belonging,
        /** The revision that this one replaces, or 0 for a new one. */
        after: whole(0, Number.MAX_SAFE_INTEGER),
        /** Null deletes it. */
        body: json,
      }),
    )
    .check(z.maxLength(MOST_CHANGES)),
});
export type Changes = z.infer<typeof changes>;

export const changed = z.object({
  epoch: z.string(),
  /** Each change's new revision, or null if another device changed that belonging first. */
  revisions: z.array(z.nullable(z.number())),
});
export type Changed = z.infer<typeof changed>;

export const belongings = z.object({
  /** Changes when the server is restored from a backup. A device then forgets all revisions, and starts again. */
  epoch: z.string(),
  /** In the order of their revisions. */
  belongings: z.array(z.object({ ...belonging, revision: z.number(), body: json })),
  more: z.boolean(),
});
export type Belongings = z.infer<typeof belongings>;
