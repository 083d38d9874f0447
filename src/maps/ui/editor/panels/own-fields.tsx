import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { trimmedName } from '../../../../core/words.ts';
import { type Hex, hexKey } from '../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { BASE, type FieldValue, homeOfField } from '../../../document/fields.ts';
import { MARKS, symbolsIn } from '../../../document/marks.ts';
import { setField } from '../../../document/patch.ts';
import { realmName } from '../../../document/realms.ts';
import { layerShowing } from '../../../document/edits/symbols.ts';
import { checkMeantFlag, isFlag } from '../../../document/secrets.ts';
import type { Editor } from '../state/editor.ts';
import { parseValue, valueText } from '../state/words.ts';

/** `onDone` takes the keys when what had them goes. */
type Props = { readonly editor: Editor; readonly hex: Hex; readonly onDone: () => void };

/** The fields that no schema foresaw. */
export function OwnFields({ editor, hex, onDone }: Props): VNode {
  const { map } = editor;
  const held = [BASE, editor.variant.value].flatMap((layer) =>
    Object.entries(map.layer(layer).hex(hex)).flatMap(([field, value]) =>
      homeOfField(field) || isFlag(field, value) || hasOwnRow(editor, hex, layer, field)
        ? []
        : { layer, field, text: valueText(value) },
    ),
  );
  return (
    <div class="map-stack" data-revision={editor.revision.value}>
      {held.map((each) => (
        <HeldField key={`${each.layer} ${each.field}`} {...{ editor, hex, onDone }} {...each} />
      ))}
      {!editor.readOnly.value && <NewField editor={editor} hex={hex} onDone={onDone} />}
    </div>
  );
}

/** A realm, symbols or a note, unless this one is covered by the variant's or is a value of some other kind. */
function hasOwnRow({ map, variant }: Editor, hex: Hex, layer: string, field: string): boolean {
  if (!MARKS.includes(field) || layer !== layerShowing(map, variant.peek(), hex, field)) return false;
  const fields = map.layer(layer).hex(hex);
  if (field === 'realm') return realmName(fields) !== undefined;
  return field === 'note' || symbolsIn(fields).length === [fields.symbol].flat().length;
}

type HeldProps = Props & { readonly layer: string; readonly field: string; readonly text: string };

/** Each letter is stored, since the inspector can go without warning. An emptied field stays until it is left. */
function HeldField({ editor, hex, onDone, layer, field, text }: HeldProps): VNode {
  const [typed, setTyped] = useState<string>();
  const shown = typed !== undefined && ['', text].includes(valueText(parseValue(typed) ?? [])) ? typed : text;
  const store = (value: FieldValue | null): void =>
    editor.history.commit([setField(layer, hex, field, value)], `${layer} ${hexKey(hex)} ${field}`);

  function type(letters: string): void {
    setTyped(letters);
    const value = parseValue(letters);
    if (value !== null) store(value);
  }

  function remove(): void {
    onDone();
    editor.history.commit([setField(layer, hex, field, null)]);
  }

  return (
    <div class="map-row">
      <label class="field user-text">
        <span>
          {field} {layer !== BASE && <small>{t('in this variant')}</small>}
        </span>
        <textarea
          rows={Math.min(6, shown.split('\n').length)}
          value={shown}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onChange={({ currentTarget }) => parseValue(currentTarget.value) ?? store(null)}
        />
      </label>
      {!editor.readOnly.value && (
        <IconButton icon={Trash2} label={t('Remove {field}', { field })} onClick={remove} />
      )}
    </div>
  );
}

function NewField({ editor, hex, onDone }: Props): VNode {
  const [draft, setDraft] = useState<{ field: string; text: string; everywhere: boolean; fault?: string }>();
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), [draft === undefined]);
  useLayoutEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, [draft === undefined, draft?.fault]);
  if (!draft) {
    return (
      <Button icon={Plus} onClick={() => setDraft({ field: '', text: '', everywhere: true })}>
        {t('Add a field')}
      </Button>
    );
  }

  function close(): void {
    onDone();
    setDraft(undefined);
  }

  const add = (): void => {
    try {
      const [field, value] = [trimmedName(draft.field), parseValue(draft.text)];
      if (field === '') throw new BadInput(t('give the field a name'));
      if (homeOfField(field)) throw new BadInput(t('that field has its own place above'));
      if (value === null) throw new BadInput(t('give the field a value'));
      checkMeantFlag(field, value);
      editor.history.commit([setField(draft.everywhere ? BASE : editor.variant.peek(), hex, field, value)]);
      close();
    } catch (error) {
      setDraft({ ...draft, fault: sentence(messageOf(error)) });
    }
  };

  return (
    <div class="map-stack" ref={form}>
      <TextField label={t('Field')} value={draft.field} onInput={(field) => setDraft({ ...draft, field })} />
      <label class="field">
        {t('Values, one to a line')}
        <textarea
          value={draft.text}
          onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
        />
      </label>
      <Switch
        label={t('In every variant')}
        on={draft.everywhere}
        onChange={(everywhere) => setDraft({ ...draft, everywhere })}
      />
      {draft.fault && (
        <p class="fault" role="alert">
          {draft.fault}
        </p>
      )}
      <div class="buttons">
        <Button look="primary" onClick={add}>
          {t('Add it')}
        </Button>
        <Button onClick={close}>{t('Cancel')}</Button>
      </div>
    </div>
  );
}
