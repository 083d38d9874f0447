import { type Signal, signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import type { Site } from '../../base/site.ts';
import { notify, notifyFault } from '../../base/page/notify.ts';
import { keepPicturesOf } from '../../base/pictures/lent.ts';
import { type Label, type SavedPlay, toSavedPlay } from '../../base/storage/saved-play.ts';
import { Autosave } from './autosave.ts';
import { LocalPlay } from './local-play.ts';
import { deal, type Opening } from './opening.ts';

/** A local play together with its place in the store. */
export class KeptPlay {
  readonly local: LocalPlay;
  readonly id: Signal<string>;
  /** Another tab has moved since, so what this one holds is out of date. */
  readonly overtaken = signal(false);
  readonly #autosave: Autosave;
  #label: Label;

  /** `moved` is called after each change to the moves. */
  constructor(site: Site, opening: Opening, moved: () => void) {
    const { game } = opening.play;
    this.#label = opening.label;
    this.id = signal(opening.label.id);
    this.#autosave = new Autosave(
      opening.trial ? undefined : site.plays,
      opening.stamp,
      () => this.snapshot(),
      (id) => this.#branch(id),
      opening.play.hasHistory && !opening.play.hasUndo,
    );
    if (game.pictured) keepPicturesOf(opening.play.setup);
    this.local = new LocalPlay(opening, {
      now: () => performance.now(),
      deal: (level) =>
        deal(site, game, level).catch((error: unknown) => {
          notifyFault(t('The deal failed'), error);
          return undefined;
        }),
      coach: (recording, question, cancelled) =>
        site.workers.run((jobs) => jobs.coach(recording, question), cancelled),
      choose: (scene, cancelled, strength) =>
        site.workers.run((jobs) => jobs.choose(game.id, scene, strength), cancelled),
      changed: () => {
        if (this.local.dealt) this.#relabel(false);
        moved();
      },
    });
  }

  get challenge(): Label['challenge'] {
    return this.#label.challenge;
  }

  get daily(): Label['daily'] {
    return this.#label.daily;
  }

  /** Whether it has been played at all, and so is in the store. */
  get begun(): boolean {
    return this.#autosave.begun;
  }

  snapshot(): SavedPlay {
    const { play, undone, notes } = this.local;
    return toSavedPlay(play, { ...this.#label, id: this.id.peek() }, undone, notes);
  }

  /** Stops the time and saves. `closing` is for when the page may not live to see the write finish. */
  putDown(closing: boolean): Promise<void> {
    this.local.pause();
    return this.#autosave.save(closing);
  }

  giveUp(): Promise<void> {
    this.#relabel(true);
    return this.putDown(false);
  }

  /** Takes note of what another tab has stored. */
  hear({ id, stamp }: { id: string; stamp: string }): void {
    if (id !== this.id.peek() || this.#autosave.knows(stamp)) return;
    this.local.pause();
    this.overtaken.value = true;
  }

  #relabel(givenUp: boolean): void {
    this.#label = { ...this.#label, givenUp, playedAt: Date.now() };
    this.#autosave.changed(this.local.play.moves);
  }

  #branch(id: string): void {
    this.id.value = id;
    this.overtaken.value = false;
    this.local.play.markAssisted();
    notify(t('This game also went on in another tab. Both are kept.'));
  }
}
