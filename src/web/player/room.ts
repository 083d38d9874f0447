import type { GameUi, Room } from '../../ui/contract.ts';
import { playEffect, prepareSound } from '../../ui/sound.ts';
import { shownTheme } from '../shell/appearance.ts';
import { announce } from '../shell/notify.ts';
import { changeSettings, settings } from '../storage/settings.ts';

export function optionOf(gameId: string, ui: GameUi, name: string): boolean {
  return settings.value.options[`${gameId}.${name}`] ?? ui.options[name]?.initially ?? false;
}

export function setOption(gameId: string, name: string, on: boolean): void {
  changeSettings({ options: { ...settings.peek().options, [`${gameId}.${name}`]: on } });
}

export function roomFor(gameId: string, ui: GameUi, status: HTMLElement, tools: HTMLElement): Room {
  if (settings.peek().effects) prepareSound();
  return {
    status,
    tools,
    option: (name) => optionOf(gameId, ui, name),
    onTheme(listener) {
      let known = shownTheme.peek();
      return shownTheme.subscribe((theme) => {
        if (theme !== known) listener();
        known = theme;
      });
    },
    sound(effect) {
      if (settings.peek().effects) playEffect(effect);
    },
    announce,
  };
}
