import { gunzipSync, strFromU8 } from 'fflate';
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { t } from '../../../core/language.ts';
import { covers, NO_CLOCKS, parseClocks } from '../../../maps/document/clocks.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { readHexmap } from '../../../maps/document/hexmap-file.ts';
import type { MapEdit } from '../../../maps/document/patch.ts';
import { changesBetween, standingRecords } from '../../../maps/document/standing.ts';
import type { NowShown } from '../../../protocol/maps.ts';
import { request } from '../../base/client/api.ts';
import { failUnreachable } from '../../base/client/transport.ts';
import type { Site } from '../../base/site.ts';
import { runMapJob } from '../run-job.ts';
import { replaceMap } from '../storage/opening.ts';
import { storePending } from '../storage/pending-edits.ts';
import { holdsHistory, keepLink, type Link, linkOf } from './links.ts';

/** The copy is stored once the map has been still for so long. */
const STILL_MS = 1500;

/**
 * An open map that may only be viewed. The server sends what is shown and no edits, so there is no log to keep: the
 * stored copy is replaced whole, and holds nothing that has since gone from the map.
 */
export class ViewerCopy {
  /** Names the state of the map that is on screen. */
  origin: string;
  readonly #site: Site;
  readonly #id: string;
  readonly #map: HexMap;
  readonly #reopen: () => void;
  readonly #holdsHistory: boolean;
  #revision = 0;
  #storedRevision = 0;
  #timer: number | undefined;
  #fetching: string | undefined;
  #storing: Promise<void> = Promise.resolve();

  constructor(site: Site, id: string, map: HexMap, reopen: () => void) {
    this.#site = site;
    this.#id = id;
    this.#map = map;
    this.#reopen = reopen;
    this.#holdsHistory = holdsHistory(linkOf(id));
    this.origin = map.meta.origin;
  }

  /** The map changes at once. Resolves when the guide image is here too. */
  async take(link: Link, { origin, all, changes, image }: NowShown): Promise<void> {
    if (this.#holdsHistory) return all ? this.#replaceHistory(link, recordsOf(all)) : undefined;
    if (all) this.#show(origin, recordsOf(all));
    else if (changes) this.#change(origin, recordsOf(changes));
    if (!image || this.#map.images.has(image) || this.#fetching === image) return;
    this.#fetching = image;
    const bytes = await download(link, `images/${image}`).finally(() => (this.#fetching = undefined));
    if (this.#map.addImage(bytes) !== image) throw new BadInput(t('a guide image arrived damaged'));
    this.#storeSoon();
  }

  /** For when there is no socket. Resolves to whether anything has changed. */
  async fetch(link: Link): Promise<boolean> {
    const now = readHexmap(await download(link, 'file'));
    const isNews = now.meta.origin !== this.origin;
    for (const image of now.images.values()) this.#map.addImage(image);
    if (this.#holdsHistory) await this.#replaceHistory(link, standingRecords(now));
    else this.#show(now.meta.origin, standingRecords(now));
    return isNews;
  }

  /** Resolves once what is on screen is stored. */
  store(): Promise<void> {
    clearTimeout(this.#timer);
    const write = async (): Promise<void> => {
      const revision = this.#revision;
      if (revision !== this.#storedRevision) await this.#write(standingRecords(this.#map));
      this.#storedRevision = revision;
    };
    return (this.#storing = this.#storing.then(write, write));
  }

  #show(origin: string, records: MapEdit): void {
    this.#change(origin, changesBetween(standingRecords(this.#map), records));
  }

  #change(origin: string, changes: MapEdit): void {
    this.origin = origin;
    this.#map.apply(changes);
    this.#storeSoon();
  }

  #storeSoon(): void {
    this.#revision++;
    clearTimeout(this.#timer);
    // If it fails, the server sends the same again at the next opening.
    this.#timer = window.setTimeout(() => void this.store().catch(() => undefined), STILL_MS);
  }

  /** Edits that the server lacks, from a time when the link allowed them, go on in a map of their own. */
  async #replaceHistory(link: Link, records: MapEdit): Promise<void> {
    const hadPending = await storePending(this.#id);
    if (hadPending || !covers(parseClocks(link.clocks) ?? NO_CLOCKS, this.#map.clocks))
      await runMapJob(this.#site, (jobs) => jobs.duplicate(this.#id));
    await this.#write(records);
    const now = linkOf(this.#id);
    if (now?.role === 'viewer') keepLink(this.#id, { ...now, clocks: '', images: [] });
    this.#reopen();
  }

  async #write(records: MapEdit): Promise<void> {
    const made = await runMapJob(this.#site, (jobs) => jobs.fromRecords(records, this.#map.guideImage));
    // Another tab may have made it its own.
    if (linkOf(this.#id)?.role === 'viewer') await replaceMap(this.#id, made);
  }
}

function recordsOf(packed: string): MapEdit {
  return JSON.parse(strFromU8(gunzipSync(fromBase64(packed))));
}

async function download({ id, key }: Link, route: string): Promise<Uint8Array> {
  const response = await request('GET', `maps/${id}/${route}`, undefined, key);
  return new Uint8Array(await response.arrayBuffer().catch(failUnreachable));
}
