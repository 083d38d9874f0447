import { Ban, Fence, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { trimmedName } from '../../../../core/words.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice, Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { variantName } from '../../../copies/words.ts';
import {
  allRealms,
  freshTint,
  hexesOfRealm,
  missingBorders,
  removeRealm,
  renameRealm,
} from '../../../document/edits/realms.ts';
import { type Realm, setRealm, tintOf } from '../../../document/realms.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { PackedSheet } from '../../../drawing/packed-sheet.ts';
import { shownRealm } from '../../../europe/realm-names.ts';
import type { Editor } from '../state/editor.ts';
import { Pot, Sizes } from './pots.tsx';
import './realms.css';

type Props = { readonly editor: Editor };

/** A map may have a realm for every hex. */
const MOST_LISTED = 300;

/** Finding them reads every hex, so it waits for a pause in the painting. */
export function useRealms(editor: Editor): Realm[] {
  const sheet = editor.sheet.value;
  return useMemo(() => allRealms(sheet).slice(0, MOST_LISTED), [sheet, editor.settled.value]);
}

/** By name. Only black ink has them. */
function hatchingsOf(sheet: Sheet): Map<string, number> {
  if (sheet.style !== 'ink') return new Map();
  const { realms, territories } = new PackedSheet(sheet);
  return new Map(Array.from(territories.hatchings, ([id, hatching]) => [realms[id]!.name, hatching]));
}

export function RealmPalette({ editor }: Props): VNode {
  const [editing, setEditing] = useState(false);
  const listed = useRealms(editor);
  const hatchings = useMemo(() => hatchingsOf(editor.sheet.peek()), [listed]);
  const chosen = editor.realm.value;
  useLayoutEffect(() => void (editor.realm.value ??= listed[0]?.name), [listed]);
  // One that was chosen in another variant can be painted here too.
  const isGuest = chosen && !listed.some(({ name }) => name === chosen);
  const tints = [...editor.meta.value.realms.values()].flat();
  const realms = isGuest ? [{ name: chosen, colour: tintOf(tints, chosen) }, ...listed] : listed;
  return (
    <>
      <Button icon={Plus} look={realms.length > 0 ? 'quiet' : 'primary'} onClick={() => setEditing(true)}>
        {t('Realms')}
      </Button>
      <div class="map-realm-pots">
        {realms.map((realm) => (
          <Pot
            key={realm.name}
            editor={editor}
            sample={{ realm, hatching: hatchings.get(realm.name) ?? 0 }}
            name={shownRealm(realm.name)}
            picked={chosen === realm.name}
            onPick={() => (editor.realm.value = realm.name)}
          />
        ))}
      </div>
      <button
        class="button quiet map-entry"
        type="button"
        aria-pressed={chosen === ''}
        onClick={() => (editor.realm.value = '')}
      >
        <Ban class="map-swatch" strokeWidth={1.25} />
        {t('Nobody’s')}
      </button>
      <Choice
        label={t('A press will')}
        choices={[
          ['brush', t('Paint')],
          ['fill', t('Fill')],
        ]}
        value={editor.fillingRealm.value ? 'fill' : 'brush'}
        onChange={(how) => (editor.fillingRealm.value = how === 'fill')}
      />
      <Sizes editor={editor} />
      {editing && <RealmsDialog editor={editor} onClose={() => setEditing(false)} />}
    </>
  );
}

function RealmsDialog({ editor, onClose }: Props & { onClose: () => void }): VNode {
  const { map, history } = editor;
  const variant = editor.variant.value;
  const realms = useRealms(editor);
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (realms.length === 0) form.current?.querySelector('input')?.focus();
  }, []);
  const name = trimmedName(typed);
  const taken = realms.some((realm) => isCalled(realm, name));

  function add(event?: Event): void {
    event?.preventDefault();
    if (name === '' || taken) return;
    history.commit(setRealm(variant, { name, colour: freshTint(map, variant, name) }));
    editor.realm.value = name;
    setTyped('');
  }

  function outline(): void {
    const borders = missingBorders(map, variant);
    history.commit(borders);
    onClose();
    if (borders.length === 0) editor.notifier.notify(t('No realm lacks a border.'));
  }

  return (
    <Dialog
      title={
        map.variants.length > 1
          ? t('Realms in {variant}', { variant: variantName(map, variant) })
          : t('Realms')
      }
      onClose={onClose}
    >
      <form class="map-row" ref={form} onSubmit={add}>
        <TextField
          label={t('A new realm')}
          placeholder={t('Such as Bavaria')}
          value={typed}
          onInput={setTyped}
        />
        <Button icon={Plus} disabled={name === '' || taken} onClick={add}>
          {t('Add')}
        </Button>
      </form>
      {taken && (
        <p class="fault" role="alert">
          {t('There is a realm of that name already.')}
        </p>
      )}
      <Switch
        label={t('Borders follow the paint')}
        hint={t('You can also draw them by hand, with “Rivers and roads”.')}
        on={editor.bordersFollow.value}
        onChange={(on) => (editor.bordersFollow.value = on)}
      />
      <Button icon={Fence} disabled={realms.length === 0} onClick={outline}>
        {t('Draw borders round the realms')}
      </Button>
      <ul class="map-stack map-realms">
        {realms.map((realm) => (
          <RealmRow key={realm.name} editor={editor} realm={realm} realms={realms} />
        ))}
      </ul>
    </Dialog>
  );
}

function RealmRow({ editor, realm, realms }: Props & { realm: Realm; realms: readonly Realm[] }): VNode {
  const { map } = editor;
  const { name, colour } = realm;
  const shown = shownRealm(name);
  const variant = editor.variant.value;
  /** The realm that it would join, or empty text for its removal. */
  const [asking, setAsking] = useState<string>();

  function become(other: string): void {
    editor.history.commit(other ? renameRealm(map, variant, name, other) : removeRealm(map, variant, name));
    editor.history.finish();
    if (editor.realm.peek() === name) editor.realm.value = other || undefined;
    editor.settled.value++;
  }

  function rename(input: HTMLInputElement): void {
    const other = trimmedName(input.value);
    input.value = shown;
    if (other === '' || other === name || other === shown) return;
    const namesake = realms.find((each) => isCalled(each, other));
    if (namesake) setAsking(namesake.name);
    else become(other);
  }

  return (
    <li class="map-row">
      <div class="field map-tint">
        <input
          type="color"
          aria-label={t('Tint of {name}', { name: shown })}
          value={colour}
          onChange={({ currentTarget }) =>
            editor.history.commit(
              setRealm(variant, { name, colour: currentTarget.value }),
              `tint ${variant} ${name}`,
            )
          }
        />
      </div>
      <div class="field">
        <input
          aria-label={t('Name of {name}', { name: shown })}
          defaultValue={shown}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </div>
      <IconButton icon={Trash2} label={t('Remove {name}', { name: shown })} onClick={() => setAsking('')} />
      {asking !== undefined && (
        <Confirm
          title={
            asking
              ? t('Join {name} to {other}?', { name: shown, other: shownRealm(asking) })
              : t('Remove {name}?', { name: shown })
          }
          text={fateOf(hexesOfRealm(editor.sheet.value, name).length, asking)}
          action={asking ? t('Join them') : t('Remove it')}
          onConfirm={() => become(asking)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </li>
  );
}

function isCalled({ name }: Realm, typed: string): boolean {
  return typed === name || typed === shownRealm(name);
}

function fateOf(count: number, heir: string): string {
  return heir
    ? t('{count, plural, one {# hex} other {# hexes}} will become {realm}’s, in this variant.', {
        count,
        realm: shownRealm(heir),
      })
    : t('{count, plural, one {# hex} other {# hexes}} will become nobody’s, in this variant.', { count });
}
