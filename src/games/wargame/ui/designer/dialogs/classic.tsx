// The rules of classic board wargames, but for those that belong to a table.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Confirm } from '../../../../../ui/widgets/confirm.tsx';
import { type Preset, PRESETS, withPreset } from '../state/presets.ts';
import { Armies } from './armies.tsx';
import type { Props } from './fields.tsx';
import { Parts } from './parts.tsx';
import { Turn } from './turn.tsx';
import { Victory } from './victory.tsx';

const FORMS = [
  ['Presets', t('Presets'), Presets],
  ['Turn', t('Turn'), Turn],
  ['Armies', t('Armies'), Armies],
  ['Victory', t('Victory'), Victory],
] as const;

export function ClassicDialog({ editor }: Props): VNode {
  return <Parts editor={editor} forms={FORMS} />;
}

function Presets({ editor }: Props): VNode {
  const [asked, setAsked] = useState<Preset>();
  function use(preset: Preset): void {
    if (editor.change(withPreset(editor.scenario.peek(), preset)))
      editor.tell(
        t('The rules are now those of “{name}”. The rule book has them all.', { name: preset.name }),
      );
  }
  return (
    <>
      <small>{t('Start from a set of rules, and then change any of them.')}</small>
      <div class="war-presets">
        {PRESETS.map((preset) => (
          <button key={preset.name} type="button" class="button plain" onClick={() => setAsked(preset)}>
            <strong>{preset.name}</strong>
            <small>{preset.about}</small>
          </button>
        ))}
      </div>
      {asked && (
        <Confirm
          title={t('Use “{name}”?', { name: asked.name })}
          text={t(
            'It replaces the rules, and may change the units’ steps or part their stacks. The map, the sides, the units and the objectives stay. You can undo it.',
          )}
          action={t('Use it')}
          onConfirm={() => use(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
