import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Choice } from '../../../../../ui/widgets/fields.tsx';
import type { Part } from '../state/places.ts';
import type { Props } from './fields.tsx';

type Forms = readonly (readonly [part: Part, label: string, form: (props: Props) => VNode])[];

/** A dialog's forms, one at a time. */
export function Parts({ editor, forms }: Props & { readonly forms: Forms }): VNode {
  const [part, , Form] = forms.find(([name]) => name === editor.part.value) ?? forms[0]!;
  return (
    <div class="war-parts">
      <Choice
        label={t('Show')}
        choices={forms.map(([name, label]) => [name, label] as const)}
        value={part}
        onChange={(chosen) => editor.open(editor.dialog.peek(), chosen)}
      />
      <Form editor={editor} />
    </div>
  );
}
