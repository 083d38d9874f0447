// The referee's palettes, the inspector's part for secrets, and the notices over the map.
import { Eye, EyeOff, Settings2, Trash2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import type { Hex } from '../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch } from '../../../../ui/widgets/fields.tsx';
import { hexCount } from '../../../copies/words.ts';
import { BASE, HIDDEN } from '../../../document/fields.ts';
import {
  hideAllHexes,
  hideHexes,
  keepGuideSecret,
  keepSecret,
  keepVariantSecret,
  setParty,
} from '../../../document/edits/secrets.ts';
import { FARTHEST_SIGHT, isFlag, isSecret } from '../../../document/secrets.ts';
import { isFogged, isRevealed } from '../../../document/shown.ts';
import { labelOf } from '../../../document/words.ts';
import type { Editor } from '../state/editor.ts';
import { THINGS, type Veiling } from '../state/secrets.ts';
import './secrets.css';

type Props = { readonly editor: Editor };

/** Its children choose the size of the brush. */
export function SecretsPalette({ editor, children }: Props & { children: ComponentChildren }): VNode {
  const [dialog, setDialog] = useState<'more' | 'reveal'>();
  const { veiling } = editor.secrets;
  const close = (): void => setDialog(undefined);
  function hideAll(hidden: boolean): void {
    editor.history.commit(hideAllHexes(editor.map, hidden));
    if (hidden) veiling.value = 'reveal';
    editor.notifier.announce(hidden ? t('Every hex is hidden') : t('Every hex is revealed'));
  }
  return (
    <>
      <Button icon={EyeOff} onClick={() => hideAll(true)}>
        {t('Hide all')}
      </Button>
      <Choice<Veiling>
        label={t('A press will')}
        choices={[
          ['reveal', t('Reveal')],
          ['hide', t('Hide')],
          ['things', t('Hide things')],
        ]}
        value={veiling.value}
        onChange={(chosen) => (veiling.value = chosen)}
      />
      {children}
      <Button onClick={() => setDialog('reveal')}>{t('Reveal all')}</Button>
      <PreviewButton editor={editor} />
      <Button icon={Settings2} look="quiet" onClick={() => setDialog('more')}>
        {t('More')}
      </Button>
      {dialog === 'more' && <SecretsDialog editor={editor} onClose={close} />}
      {dialog === 'reveal' && (
        <Confirm
          title={t('Reveal every hex?')}
          text={t(
            'Anyone who is watching sees them at once. Secret settlements, labels, symbols and notes stay secret.',
          )}
          action={t('Reveal all')}
          onConfirm={() => hideAll(false)}
          onClose={close}
        />
      )}
    </>
  );
}

const SIGHTS = Array.from({ length: FARTHEST_SIGHT + 1 }, (_, steps) => {
  return [String(steps), steps === 0 ? t('Its hex') : hexCount(steps)] as const;
});

export function PartyPalette({ editor }: Props): VNode {
  const party = editor.revision.value >= 0 ? editor.map.layer(BASE).party : undefined;
  function see(sight: number): void {
    editor.secrets.sight.value = sight;
    // Nothing is revealed until the next move, since the arrow keys pass through other ranges on the way to one.
    if (party) editor.history.commit(setParty({ ...party, sight }), 'sight');
  }
  const hidesNothing = editor.settled.value >= 0 && !editor.meta.value.fog && !editor.secrets.any.value;
  return (
    <>
      <Select
        label={t('Range of sight')}
        choices={SIGHTS}
        value={String(party?.sight ?? editor.secrets.sight.value)}
        onChange={(steps) => see(Number(steps))}
      />
      {hidesNothing && (
        <Button icon={EyeOff} onClick={() => editor.history.commit(hideAllHexes(editor.map, true))}>
          {t('Hide all')}
        </Button>
      )}
      <PreviewButton editor={editor} />
      <Button icon={Trash2} disabled={!party} onClick={() => editor.history.commit(setParty(undefined))}>
        {t('Remove the party')}
      </Button>
      <p class="map-party-hint">{t('Press a hex to put the party there, or drag along its way.')}</p>
    </>
  );
}

function PreviewButton({ editor }: Props): VNode {
  return (
    <Button icon={Eye} onClick={() => (editor.secrets.previewing.value = true)}>
      {t('See it as they do')}
    </Button>
  );
}

function SecretsDialog({ editor, onClose }: Props & { onClose: () => void }): VNode {
  const { history, secrets } = editor;
  const [{ guide, isGuideSecret }, variants] = [editor.meta.value, editor.variants.value];
  return (
    <Dialog title={t('Secrets')} onClose={onClose}>
      <p class="soft">
        {t(
          'A link to view gets only the players’ map. A link to edit gets all your secrets, and so does a saved .hexmap file.',
        )}
      </p>
      <Switch
        label={t('What I add is secret')}
        hint={t('Settlements, names, labels, symbols, notes and fields, from their first letter.')}
        on={secrets.placing.value}
        onChange={(on) => (secrets.placing.value = on)}
      />
      {guide && (
        <Switch
          label={t('The guide image is secret')}
          hint={isFogged(editor.map) ? t('It is kept back anyway while hexes are hidden.') : undefined}
          on={isGuideSecret}
          onChange={(on) => history.commit(keepGuideSecret(on))}
        />
      )}
      {(variants.length > 1 || variants[0]?.secret) && (
        <div class="user-text">
          <h3>{t('Secret variants')}</h3>
          {variants.map(({ id, name, secret = false }) => (
            <Switch
              key={id}
              label={translated(name)}
              on={secret}
              onChange={(on) => history.commit(keepVariantSecret(id, on))}
            />
          ))}
        </div>
      )}
    </Dialog>
  );
}

/** In the inspector. A box can be ticked before there is anything to keep. */
export function HexSecrets({ editor, hex }: Props & { hex: Hex }): VNode | null {
  const { map, history } = editor;
  const fields = editor.sheet.value.hex(hex);
  if (editor.revision.value < 0 || (editor.readOnly.value && !editor.secrets.any.value)) return null;
  const others = Object.keys(fields).filter((field) => field !== 'terrain' && !isFlag(field, fields[field]));
  const box = (field: string, label: string, on: boolean, change: () => void, fixed = false): VNode => (
    <label key={field}>
      <input
        type="checkbox"
        aria-label={t('Secret: {label}', { label })}
        checked={on}
        disabled={fixed}
        onChange={change}
      />
      {label}
    </label>
  );
  const isHidden = !isRevealed(map, hex);
  return (
    <fieldset class="ticks map-secrets user-text">
      <legend>{t('The referee’s alone')}</legend>
      {box(HIDDEN, t('Whole hex'), isHidden, () => history.commit(hideHexes(map, [hex], !isHidden)))}
      {[...new Set([...THINGS, ...others.filter((field) => field !== 'hex')])].map((field) => {
        const secret = isSecret(fields, field);
        const change = (): void =>
          history.commit(keepSecret(map, editor.variant.peek(), hex, field, !secret));
        return box(field, labelOf(field), secret, change, field === 'name' && isSecret(fields, 'settlement'));
      })}
    </fieldset>
  );
}

/** What would otherwise be easy to forget. */
export function SecretNotices({ editor }: Props): VNode {
  const { placing } = editor.secrets;
  const variant = editor.variants.value.find(({ id }) => id === editor.variant.value);
  return (
    <>
      {variant?.secret && (
        <p class="map-pill map-secret-notice">
          <EyeOff size={18} /> <span>{t('This variant is secret')}</span>
        </p>
      )}
      {placing.value && (
        <p class="map-pill map-secret-notice">
          <EyeOff size={18} /> <span>{t('What you add is secret')}</span>
          <IconButton icon={X} label={t('Stop adding secrets')} onClick={() => (placing.value = false)} />
        </p>
      )}
    </>
  );
}

/** Over the players' map. */
export function PreviewBanner({ onClose }: { onClose: () => void }): VNode {
  return (
    <div class="map-pill map-secret-notice" role="status" aria-label={t('The players’ map')}>
      <Eye size={18} /> <span>{t('As the players see it')}</span>
      <Button onClick={onClose}>{t('Back to mine')}</Button>
    </div>
  );
}
