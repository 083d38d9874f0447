// One round of keeping a device in step: take in the server's changes, send this device's, then enter the scores.
// The server refuses a change to a revision that is not its latest, so all merging is done here, before sending.
import { messageOf } from '../../../core/bad-input.ts';
import type { LoadGame } from '../../../core/contract.ts';
import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import { picturesIn } from '../../../core/pictures/ids.ts';
import { MAX_UPLOAD_BYTES } from '../../../protocol/fields.ts';
import { type Belongings, type Changed, type Changes, MOST_CHANGES } from '../../../protocol/players.ts';
import { type Method, ServerFault } from '../../base/client/transport.ts';
import { readBody, takeBody } from './bodies.ts';
import type { HeldPlays } from './held-plays.ts';
import {
  GONE,
  type Holders,
  type Kind,
  KINDS,
  type Mark,
  nameOf,
  type Progress,
  readMarks,
  readProgress,
  writeLedger,
} from './ledger.ts';
import { t } from '../../../core/language.ts';

export type Surroundings = Holders & {
  readonly play: HeldPlays;
  readonly playerId: string;
  readonly session: string;
  readonly release: string;
  /** Whether to try again what was refused or could not be read. */
  readonly thorough: boolean;
  readonly loadGame: LoadGame;
  /** Each copies those of some pictures that the other end lacks. */
  sendPictures(ids: readonly string[]): Promise<unknown>;
  gatherPictures(ids: readonly string[]): Promise<unknown>;
  ask<Answer>(method: Method, route: string, body?: unknown): Promise<Answer>;
};

/** A belonging that is not in step, and why. */
export type Snag = { readonly kind: Kind; readonly why: string; readonly draft?: true };

type Upload = { readonly mark: Mark; readonly print: string; readonly change: Changes['changes'][number] };

/** Well under what proxies usually allow. */
const BATCH_BYTES = 512 * 1024;
/** Another device may keep getting in first. */
const MOST_PASSES = 4;

export async function makeRound(around: Surroundings): Promise<Snag[]> {
  const progress = (await readProgress(around.playerId)) ?? { cursor: 0 };
  return new Round(around, await readMarks(around.playerId), progress).run();
}

class Round {
  readonly #around: Surroundings;
  readonly #marks: Map<string, Mark>;
  readonly #unwritten = new Map<string, Mark>();
  #progress: Progress;

  constructor(around: Surroundings, marks: Map<string, Mark>, progress: Progress) {
    this.#around = around;
    this.#marks = marks;
    this.#progress = progress;
  }

  async run(): Promise<Snag[]> {
    await this.#prepare();
    let isInStep = false;
    for (let pass = 0; pass < MOST_PASSES && !isInStep; pass++) {
      await this.#pull();
      isInStep = await this.#push();
    }
    await this.#enterScores();
    if (!isInStep) throw new ServerFault(429, t('another device is changing the same things'));
    return this.#snags();
  }

  async #snags(): Promise<Snag[]> {
    const snags: Snag[] = [];
    for (const { kind, key, unread, refused } of this.#marks.values()) {
      const why = (unread ?? refused)?.why;
      if (why === undefined) continue;
      const draft = kind === 'level' && (await this.#around.level.read(key))?.item.draft;
      snags.push({ kind, why, ...(draft && { draft }) });
    }
    return snags;
  }

  async #prepare(): Promise<void> {
    const { session, release, thorough } = this.#around;
    const isNewSession = session !== this.#progress.session;
    const retrying = thorough || isNewSession || release !== this.#progress.release;
    let cursor = isNewSession ? 0 : this.#progress.cursor;
    for (const kind of KINDS) {
      const prints = await this.#around[kind].prints();
      for (const key of prints?.keys() ?? [])
        if (!this.#marks.has(nameOf({ kind, key }))) this.#note({ kind, key, revision: 0 });
      // What went while the player was signed out, or with the browser's storage, was not deleted from their profile.
      for (const { kind: other, key, aside } of isNewSession ? this.#marks.values() : [])
        if (other === kind && !aside && !prints?.has(key)) this.#note({ kind, key, revision: 0 });
    }
    for (const { refused, ...mark } of retrying ? this.#marks.values() : []) {
      if (mark.unread) cursor = Math.min(cursor, mark.unread.revision - 1);
      if (refused) this.#note(mark);
    }
    await this.#write({ cursor, session, release });
  }

  async #pull(): Promise<void> {
    for (let more = true; more;) {
      const page = await this.#around.ask<Belongings>('GET', `me/belongings?after=${this.#progress.cursor}`);
      if (await this.#startsAgain(page.epoch)) continue;
      for (const { kind: named, ...belonging } of page.belongings) {
        const kind = KINDS.find((known) => known === named);
        if (kind) await this.#take({ kind, ...belonging });
      }
      await this.#write({ cursor: page.belongings.at(-1)?.revision ?? this.#progress.cursor });
      more = page.more;
    }
  }

  /** After a restore the server's revisions mean something else, and it may lack anything. */
  async #startsAgain(epoch: string): Promise<boolean> {
    const known = this.#progress.epoch;
    if (known === epoch) return false;
    for (const { kind, key, aside } of this.#marks.values())
      if (!aside) this.#note({ kind, key, revision: 0 });
    await this.#write({ epoch, cursor: 0 });
    return known !== undefined;
  }

  async #take(belonging: Belongings['belongings'][number] & { kind: Kind }): Promise<void> {
    const { kind, key, revision, body } = belonging;
    const mark = this.#marks.get(nameOf(belonging));
    if (mark && revision <= mark.revision) return;
    const taken = { kind, key, revision, ...(mark?.score !== undefined && { score: mark.score }) };
    if (mark?.sent?.digest === digest(body)) return this.#note({ ...taken, print: mark.sent.print });
    const before = kind === 'play' ? await this.#around.play.read(key) : undefined;
    try {
      const pictures = picturesIn(body);
      if (pictures.length > 0) await this.#around.gatherPictures(pictures);
      const print = await takeBody(this.#around, this.#around.loadGame, belonging, mark?.print);
      if (print === undefined) return this.#note(taken);
      // A play that arrives with its rank is entered by the device that finished it.
      const isEntered =
        kind === 'play' &&
        !before?.item.summary.rank &&
        (await this.#around.play.read(key))?.item.summary.rank;
      this.#note({ ...(isEntered && { score: null }), ...taken, print });
    } catch (error) {
      if (error instanceof ServerFault) throw error;
      this.#note({ kind, key, revision: 0, ...mark, unread: { revision, why: messageOf(error) } });
    }
  }

  /** Resolves to false if another device got in first. */
  async #push(): Promise<boolean> {
    let [isInStep, bytes] = [true, 0];
    const batch: Upload[] = [];
    for await (const upload of this.#uploads()) {
      const { size } = new Blob([JSON.stringify({ changes: [upload.change] })]);
      if (size > MAX_UPLOAD_BYTES) {
        this.#refuse(
          upload,
          t('it is larger than the limit of {megabytes} MB', { megabytes: MAX_UPLOAD_BYTES / 1024 / 1024 }),
        );
        continue;
      }
      if (!(await this.#sendPictures(upload))) continue;
      if (batch.length === MOST_CHANGES || bytes + size > BATCH_BYTES) {
        isInStep = (await this.#send(batch.splice(0))) && isInStep;
        bytes = 0;
      }
      batch.push(upload);
      bytes += size;
    }
    isInStep = (await this.#send(batch)) && isInStep;
    await this.#write();
    return isInStep;
  }

  /** They go first, so that no other device meets a level without them. Resolves to false if they are refused. */
  async #sendPictures(upload: Upload): Promise<boolean> {
    const pictures = picturesIn(upload.change.body);
    try {
      if (pictures.length > 0) await this.#around.sendPictures(pictures);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#refuse(upload, t('its pictures were refused: {why}', { why: error.message }));
      return false;
    }
  }

  async *#uploads(): AsyncGenerator<Upload> {
    for (const kind of KINDS) {
      const prints = await this.#around[kind].prints();
      if (!prints) continue;
      const marked = [...this.#marks.values()].flatMap((mark) => (mark.kind === kind ? mark.key : []));
      for (const key of new Set([...prints.keys(), ...marked])) {
        const mark = this.#marks.get(nameOf({ kind, key })) ?? { kind, key, revision: 0 };
        const now = prints.get(key) ?? GONE;
        if (mark.aside || mark.unread || now === mark.refused?.print) continue;
        // An unanswered upload may have arrived, though this pull came too soon to show it.
        if (now === mark.print && !mark.sent && !mark.refused) continue;
        const isDeleted = now === GONE && kind === 'level' && mark.revision > 0;
        const read = isDeleted ? { body: null, print: GONE } : await readBody(this.#around, kind, key);
        if (read)
          yield { mark, print: read.print, change: { kind, key, after: mark.revision, body: read.body } };
        else if (mark.refused) this.#note({ kind, key, revision: mark.revision });
      }
    }
  }

  async #send(batch: readonly Upload[]): Promise<boolean> {
    if (batch.length === 0) return true;
    for (const { mark, print, change } of batch)
      this.#note({ ...mark, sent: { digest: digest(change.body), print } });
    await this.#write();
    let answer: Changed;
    try {
      answer = await this.#around.ask('POST', 'me/belongings', {
        changes: batch.map(({ change }) => change),
      });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (batch.length === 1) {
        this.#refuse(batch[0]!, error.message);
        return true;
      }
      const half = Math.ceil(batch.length / 2);
      return [await this.#send(batch.slice(0, half)), await this.#send(batch.slice(half))].every(Boolean);
    }
    // The next pull starts again.
    if (answer.epoch !== this.#progress.epoch) return false;

    let { cursor } = this.#progress;
    for (const [index, { mark, print }] of batch.entries()) {
      const revision = answer.revisions[index];
      const { kind, key, score } = mark;
      this.#note(revision ? { kind, key, revision, print, ...(score !== undefined && { score }) } : mark);
      // With nobody else's in between, there is no need to fetch it back.
      if (revision === cursor + 1) cursor++;
    }
    await this.#write({ cursor });
    return !answer.revisions.includes(null);
  }

  #refuse({ mark, print }: Upload, why: string): void {
    this.#note({ ...mark, refused: { print, why } });
  }

  async #enterScores(): Promise<void> {
    for (const key of await this.#around.play.ranked()) {
      const mark = this.#marks.get(nameOf({ kind: 'play', key }));
      if (!mark || mark.aside || mark.score !== undefined || mark.refused) continue;
      const { item } = (await this.#around.play.read(key)) ?? {};
      if (!item?.summary.rank) continue;
      const { daily } = item.summary;
      const route = daily ? `recordings?day=${daily.day}` : 'recordings';
      try {
        const { id } = await this.#around.ask<{ id: string }>('POST', route, item.recording);
        this.#note({ ...mark, score: id });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        // Gone is what the player or the operator has removed.
        this.#note(
          error.status === 410
            ? { ...mark, score: null }
            : { ...mark, refused: { print: mark.print ?? GONE, why: error.message } },
        );
      }
      await this.#write();
    }
  }

  #note(mark: Mark): void {
    this.#marks.set(nameOf(mark), mark);
    this.#unwritten.set(nameOf(mark), mark);
  }

  async #write(changes: Partial<Progress> = {}): Promise<void> {
    const progress = { ...this.#progress, ...changes };
    if (this.#unwritten.size === 0 && sameJson(progress, this.#progress)) return;
    await writeLedger(this.#around.playerId, this.#unwritten.values(), progress);
    this.#progress = progress;
    this.#unwritten.clear();
  }
}

/** Whether the fault lies with what was sent, rather than with the server or the way to it. */
function isRefusal(error: unknown): error is ServerFault {
  return error instanceof ServerFault && [400, 403, 410, 413, 422].includes(error.status);
}
