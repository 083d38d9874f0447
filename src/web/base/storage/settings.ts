import { signal } from '@preact/signals';
import { t } from '../../../core/language.ts';
import type { GameUi, Room } from '../../../ui/contract.ts';
import { DEFAULT_SETTINGS, parseSettings, type Settings, SETTINGS_FORMAT } from './settings-format.ts';

/** In localStorage rather than the database, so that the first frame already has the right theme. */
const KEY = 'pastimery.settings';

export const settings = signal<Settings>(DEFAULT_SETTINGS);
/** What to tell the player while settings are not being saved. */
export const settingsTrouble = signal<string>();
let fromNewerRelease = false;
/** Only what the player has chosen is stored, so that an import can tell a choice from a default. */
let chosen: Partial<Settings> = {};

export function followStoredSettings(): void {
  read();
  addEventListener('storage', ({ key }) => key === KEY && read());
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  chosen = { ...chosen, ...changes };
  if (fromNewerRelease) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: SETTINGS_FORMAT, ...chosen }));
    settingsTrouble.value = undefined;
  } catch {
    settingsTrouble.value = t(
      'Your settings are not being saved: storage is full or blocked. Export to keep them.',
    );
  }
}

export function optionOf(gameId: string, ui: GameUi, name: string): boolean {
  return settings.value.options[`${gameId}.${name}`] ?? ui.options[name]?.initially ?? false;
}

export function setOption(gameId: string, name: string, on: boolean): void {
  changeSettings({ options: { ...settings.peek().options, [`${gameId}.${name}`]: on } });
}

export const looks: Room['looks'] = {
  read: (name) => settings.peek().looks[name],
  write: (name, choice) => changeSettings({ looks: { ...settings.peek().looks, [name]: choice } }),
};

/** Takes from an export what has not been chosen on this device. */
export function mergeSettings(incoming: Settings): void {
  const defaults: Record<string, unknown> = DEFAULT_SETTINGS;
  const own = settings.peek();
  changeSettings({
    ...Object.fromEntries(Object.entries(incoming).filter(([name, value]) => value !== defaults[name])),
    ...chosen,
    options: { ...incoming.options, ...own.options },
    looks: { ...incoming.looks, ...own.looks },
    levels: { ...incoming.levels, ...own.levels },
  });
}

function read(): void {
  let raw: unknown;
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return;
    raw = JSON.parse(text);
    settings.value = parseSettings(raw);
    chosen = Object.fromEntries(Object.entries(settings.value).filter(([name]) => name in Object(raw)));
  } catch (error) {
    // Blocked storage holds nothing, and saving will say so.
    if (error instanceof DOMException) return;
    fromNewerRelease = raw instanceof Object && 'format' in raw && Number(raw.format) > SETTINGS_FORMAT;
    settingsTrouble.value = fromNewerRelease
      ? t('Your settings were saved by a newer Pastimery, and are left as they are. Reload to update.')
      : t(
          'Your saved settings are damaged, so the usual ones are in use. Change any setting to start afresh.',
        );
  }
}
