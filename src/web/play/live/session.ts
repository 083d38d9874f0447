import { type Signal, signal } from '@preact/signals';
import type { Game } from '../../../core/contract.ts';
import { type Json, sameJson } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { Play } from '../../../core/play.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { notify, notifyFault } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import { inProgress, type Summary } from '../../base/storage/saved-play.ts';
import { changeSettings, settings } from '../../base/storage/settings.ts';
import { keepUnplayed } from '../../base/storage/unplayed.ts';
import { KeptPlay } from './kept-play.ts';
import { openKnown, resumeOrRetry } from './known-deal.ts';
import { openAgain, type Opening, openLevel, openSaved } from './opening.ts';
import { levelToDeal, openChosen } from './requested.ts';

/** The board's first frames come before a worker that only a later deal or a hint needs. */
const WORKER_DELAY_MS = 500;

/** One game's page, for as long as it is open: one play after another. */
export class Session {
  readonly game: Game;
  readonly current: Signal<KeptPlay>;
  readonly site: Site;
  readonly #trial: boolean;
  readonly #asksFirst: boolean;
  #withdrawOffer: Cleanup | undefined;

  constructor(site: Site, opening: Opening, asksFirst = false) {
    this.#asksFirst = asksFirst;
    this.site = site;
    this.#trial = opening.trial ?? false;
    this.game = opening.play.game;
    this.current = signal(this.#keep(opening));
  }

  get level(): Json {
    return this.game.levelOf(this.current.peek().local.play.setup);
  }

  /** Whether this level is on the table, other than as a daily challenge. */
  isPlaying(level: Json): boolean {
    return (
      !this.current.peek().daily && sameJson(this.game.parseLevel(level), this.game.parseLevel(this.level))
    );
  }

  async earlier(): Promise<(Summary & { here: boolean })[]> {
    const { id, local } = this.current.peek();
    const table = this.game.table(local.play.setup);
    const plays = await this.site.plays.list(this.game.id);
    return plays
      .filter((play) => play.id !== id.peek() && !inProgress(play))
      .map((play) => ({ ...play, here: play.table === table }));
  }

  /** Follows the page and the other tabs until the player leaves, and then saves. */
  attend(): Cleanup {
    const left = new AbortController();
    const putDown = (): void => void this.current.peek().putDown(true);
    document.addEventListener('visibilitychange', () => document.hidden && putDown(), {
      signal: left.signal,
    });
    addEventListener('pagehide', putDown, { signal: left.signal });
    const stopHearing = this.site.plays.onOtherTab((news) => {
      this.current.peek().hear(news);
      void this.#joinOtherTab();
    });
    const preparing = setTimeout(() => this.site.workers.prepare(this.game.id), WORKER_DELAY_MS);
    return () => {
      clearTimeout(preparing);
      left.abort();
      stopHearing();
      this.#withdrawOffer?.();
      void this.current.peek().putDown(false);
    };
  }

  /** Dealing the same level again gives up the play in progress. Another level, or a daily challenge, is left for later. */
  async newGame(chosen: Json = this.level): Promise<void> {
    try {
      const givingUp = this.isPlaying(chosen);
      const level = this.#trial ? chosen : await levelToDeal(this.site, this.game, chosen);
      const opening = await (this.#trial ? openLevel : openChosen)(this.site, this.game, level);
      // Only now, or a level that cannot be dealt would be the one that the page opens with.
      if (!this.#trial) changeSettings({ levels: { ...settings.peek().levels, [this.game.id]: level } });
      await this.#goTo(opening, givingUp);
    } catch (error) {
      notifyFault(t('The deal failed'), error);
    }
  }

  /** A setup from a file. The play in progress is left for later. */
  async playSetup(setup: Json): Promise<void> {
    await this.#goTo(await openKnown(this.site, new Play(this.game, setup)), false);
  }

  /** The same setup from the beginning. */
  restart(): void {
    const { local, challenge, daily, begun } = this.current.peek();
    if (begun) this.#replace(openAgain(local.play, challenge, daily), true);
  }

  async resume(): Promise<void> {
    const kept = this.current.peek();
    if (kept.overtaken.peek()) await this.#reopen(kept.id.peek());
    this.current.peek().local.resume();
  }

  /** The deal that was asked for may be the one on the table. */
  async #goTo(opening: Opening, givingUp: boolean): Promise<void> {
    const kept = this.current.peek();
    const { label, stamp } = opening;
    if (stamp === undefined || label.id !== kept.id.peek()) return this.#replace(opening, givingUp);
    if (givingUp) return this.restart();
    kept.hear({ id: label.id, stamp });
    await this.resume();
  }

  /** A deal that waits here and is begun in another tab is one game, or that tab could scout for this one. */
  async #joinOtherTab(): Promise<void> {
    const kept = this.current.peek();
    if (kept.begun || !kept.local.dealt || this.#trial) return;
    const { play } = kept.local;
    const opening = await resumeOrRetry(this.site, play, kept.challenge, kept.daily);
    const isNews = opening.stamp !== undefined || (opening.isSecondTry && !play.recording().assisted);
    if (isNews && kept === this.current.peek() && !kept.begun) this.#replace(opening, false);
  }

  async #reopen(id: string): Promise<void> {
    try {
      const stored = await this.site.plays.get(id);
      if (stored) this.#replace(openSaved(this.game, stored), false);
    } catch (error) {
      notifyFault(t('That game could not be opened'), error);
    }
  }

  #replace(opening: Opening, givingUp: boolean): void {
    const old = this.current.peek();
    if (givingUp && !this.#trial && old.begun && !old.local.over.peek() && !old.overtaken.peek())
      this.#giveUp(old);
    else void old.putDown(false);
    this.current.value = this.#keep(opening);
  }

  /** Most games ask no question first, since fast players restart often. A slip can be taken back instead. */
  #giveUp(old: KeptPlay): void {
    const saved = old.giveUp();
    if (this.#asksFirst) return;
    const goBack = async (): Promise<void> => {
      await saved;
      await this.site.plays.setGivenUp(old.id.peek(), false);
      await this.#reopen(old.id.peek());
    };
    this.#withdrawOffer = notify(t('Game given up.'), { action: [t('Go back'), () => void goBack()] });
  }

  #keep(opening: Opening): KeptPlay {
    // The offer outlasts further deals, but ends with the first move, or a second try could scout for the first.
    const kept = new KeptPlay(this.site, { ...opening, trial: this.#trial }, () => this.#withdrawOffer?.());
    if (kept.local.dealt && !kept.begun && !kept.challenge && !kept.daily && !this.#trial)
      keepUnplayed(opening.label.id, opening.play.recording());
    if (opening.isSecondTry) notify(t('You have tried this deal before, so it sets no record.'));
    // A game that moves by itself waits until the player is ready.
    if (document.hidden || (opening.stamp !== undefined && opening.play.running)) kept.local.pause();
    return kept;
  }
}
