import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../../../core/bad-input.ts';
import type { Hex } from '../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Switch, TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { BASE, homeOfField } from '../../../document/fields.ts';
import { setField } from '../../../document/patch.ts';
import type { Editor } from '../editor.ts';
import { parseValue, valueText } from '../words.ts';

type Props = { readonly editor: Editor; readonly hex: Hex };

/** The fields that no schema foresaw. */
export function OwnFields({ editor, hex }: Props): VNode {
  const { map, history } = editor;
  const held = [BASE, editor.variant.value].flatMap((layer) =>
    Object.entries(map.layer(layer).hex(hex)).flatMap(([field, value]) =>
      homeOfField(field) ? [] : { layer, field, text: valueText(value) },
    ),
  );
  return (
    <div class="map-fields" data-revision={editor.revision.value}>
      {held.map(({ layer, field, text }) => (
        <div key={`${layer} ${field}`} class="map-row">
          <label class="field user-text">
            <span>
              {field} {layer !== BASE && <small>in this variant</small>}
            </span>
            <textarea
              key={text}
              rows={Math.min(6, text.split('\n').length)}
              defaultValue={text}
              onChange={({ currentTarget }) =>
                history.commit([setField(layer, hex, field, parseValue(currentTarget.value))])
              }
            />
          </label>
          <IconButton
            icon={Trash2}
            label={`Remove ${field}`}
            onClick={() => history.commit([setField(layer, hex, field, null)])}
          />
        </div>
      ))}
      <NewField editor={editor} hex={hex} />
    </div>
  );
}

function NewField({ editor, hex }: Props): VNode {
  const [draft, setDraft] = useState<{ field: string; text: string; everywhere: boolean; fault?: string }>();
  if (!draft) {
    return (
      <Button icon={Plus} onClick={() => setDraft({ field: '', text: '', everywhere: true })}>
        Add a field
      </Button>
    );
  }

  const add = (): void => {
    try {
      const [field, value] = [draft.field.trim(), parseValue(draft.text)];
      if (homeOfField(field)) throw new BadInput('that field has its own place above');
      if (value === null) throw new BadInput('give the field a value');
      editor.history.commit([setField(draft.everywhere ? BASE : editor.variant.peek(), hex, field, value)]);
      setDraft(undefined);
    } catch (error) {
      setDraft({ ...draft, fault: sentence(messageOf(error)) });
    }
  };

  return (
    <>
      <TextField label="Field" value={draft.field} onInput={(field) => setDraft({ ...draft, field })} />
      <label class="field">
        Values, one to a line
        <textarea
          value={draft.text}
          onInput={({ currentTarget }) => setDraft({ ...draft, text: currentTarget.value })}
        />
      </label>
      <Switch
        label="In every variant"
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
          Add it
        </Button>
        <Button onClick={() => setDraft(undefined)}>Cancel</Button>
      </div>
    </>
  );
}
