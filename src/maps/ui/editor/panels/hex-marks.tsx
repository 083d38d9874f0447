// The inspector's rows for a hex's realm, symbols and note.
import { Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import { type Hex, hexKey } from '../../../../kits/hex/index.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Select } from '../../../../ui/widgets/fields.tsx';
import { BASE } from '../../../document/fields.ts';
import { MOST_SYMBOLS, noteIn, symbolsIn } from '../../../document/marks.ts';
import { setField } from '../../../document/patch.ts';
import { realmName } from '../../../document/realms.ts';
import { layerShowing } from '../../../document/edits/symbols.ts';
import { symbolName } from '../../../drawing/symbols/search.ts';
import { shownRealm } from '../../../europe/realm-names.ts';
import type { Editor } from '../state/editor.ts';
import { paintRealm } from '../state/edits.ts';
import { toggleSymbol } from '../tools/symbol.ts';
import { useRealms } from './realms.tsx';
import { Swatch } from './swatch.tsx';
import { sampleOfSymbol, SymbolPicker } from './symbols.tsx';

type Props = { readonly editor: Editor; readonly hex: Hex };

export function RealmField({ editor, hex }: Props): VNode | null {
  const held = editor.revision.value >= 0 && realmName(editor.sheet.value.hex(hex));
  const names = new Set([...useRealms(editor).map(({ name }) => name), ...(held ? [held] : [])]);
  if (names.size === 0 || (editor.readOnly.value && !held)) return null;
  return (
    <Select
      label={t('Realm')}
      choices={[['', t('Nobody’s')], ...Array.from(names, (name) => [name, shownRealm(name)] as const)]}
      value={held || ''}
      onChange={(name) =>
        editor.history.commit(
          paintRealm(
            editor.map,
            editor.variant.peek(),
            [hex],
            name || undefined,
            editor.bordersFollow.peek(),
          ),
        )
      }
    />
  );
}

export function SymbolsField({ editor, hex }: Props): VNode {
  const [picking, setPicking] = useState(false);
  const sheet = editor.sheet.value;
  const held = symbolsIn(sheet.hex(hex));
  const isFixed = editor.readOnly.value;

  function add(id: string): void {
    editor.chooseSymbol(id);
    if (!symbolsIn(sheet.hex(hex)).includes(id)) toggleSymbol(editor, hex, id);
  }

  return (
    <div
      class="map-held-symbols"
      role="group"
      aria-label={t('Symbols')}
      data-revision={editor.revision.value}
    >
      {held.map((id) => (
        <button
          key={id}
          class="button plain user-text"
          type="button"
          aria-label={
            isFixed ? undefined : t('Remove {name}', { name: translated(symbolName(sheet.pictures, id)) })
          }
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector<HTMLElement>(':scope > button:last-of-type')?.focus();
            toggleSymbol(editor, hex, id);
          }}
        >
          <Swatch editor={editor} sample={sampleOfSymbol(sheet.pictures, id)} />
          {translated(symbolName(sheet.pictures, id))}
          {!isFixed && <X size={16} />}
        </button>
      ))}
      {!isFixed && (
        <Button
          icon={Plus}
          look="quiet"
          disabled={held.length >= MOST_SYMBOLS}
          onClick={() => setPicking(true)}
        >
          {t('Add a symbol')}
        </Button>
      )}
      {picking && <SymbolPicker editor={editor} onPick={add} onClose={() => setPicking(false)} />}
    </div>
  );
}

/** A new note is in every variant. One that is only in this variant stays so, even if it is emptied and typed again. */
export function NoteField({ editor, hex }: Props): VNode | null {
  const { map } = editor;
  const variant = editor.variant.value;
  const [first] = useState(() => layerShowing(map, variant, hex, 'note'));
  const layer = first === BASE ? layerShowing(map, variant, hex, 'note') : first;
  const note = noteIn(map.layer(layer).hex(hex)) ?? '';
  if (editor.readOnly.value && note === '') return null;
  return (
    <label class="field user-text" data-revision={editor.revision.value}>
      <span>
        {t('Note')} {layer !== BASE && <small>{t('in this variant')}</small>}
      </span>
      <textarea
        name="note"
        rows={Math.min(
          8,
          note.split('\n').reduce((rows, line) => rows + 1 + Math.floor(line.length / 32), 0),
        )}
        value={note}
        onInput={({ currentTarget }) =>
          editor.history.commit(
            [setField(layer, hex, 'note', currentTarget.value)],
            `${layer} ${hexKey(hex)} note`,
          )
        }
      />
    </label>
  );
}
