import { type ReadonlySignal, untracked } from '@preact/signals';
import type { Cleanup, GameUi, Room } from '../../ui/contract.ts';
import { playEffect, playNote, prepareSound } from '../../ui/sound.ts';
import { shownTheme } from '../base/page/appearance.ts';
import { announce } from '../base/page/notify.ts';
import { changeSettings, settings } from '../base/storage/settings.ts';

export function optionOf(gameId: string, ui: GameUi, name: string): boolean {
  return settings.value.options[`${gameId}.${name}`] ?? ui.options[name]?.initially ?? false;
}

export function setOption(gameId: string, name: string, on: boolean): void {
  changeSettings({ options: { ...settings.peek().options, [`${gameId}.${name}`]: on } });
}

export function roomFor(
  gameId: string,
  ui: GameUi,
  own: Pick<Room, 'status' | 'tools' | 'earlier' | 'offerReview'>,
): Room {
  if (settings.peek().effects) prepareSound();
  return {
    ...own,
    option: (name) => untracked(() => optionOf(gameId, ui, name)),
    shortcuts: () => settings.peek().shortcuts,
    onOptions: (listener) => onChange(settings, listener),
    onTheme: (listener) => onChange(shownTheme, listener),
    sound(effect) {
      if (settings.peek().effects) playEffect(effect);
    },
    music(note) {
      if (settings.peek().music) playNote(note);
    },
    announce,
  };
}

export function onChange<T>(source: ReadonlySignal<T>, listener: () => void): Cleanup {
  let known = source.peek();
  return source.subscribe((value) => {
    if (value !== known) listener();
    known = value;
  });
}
