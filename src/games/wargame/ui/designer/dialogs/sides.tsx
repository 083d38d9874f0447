import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { dateName } from '../../../rule-book/chapter.ts';
import { LIMITS } from '../../../rules/scenario.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import type { Editor } from '../state/editor.ts';
import { withoutSide, withSide } from '../state/edits.ts';
import { Entry } from './fields.tsx';

export function SidesDialog({ editor }: { editor: Editor }): VNode {
  const scenario = editor.scenario.value;
  const { sides } = scenario;
  return (
    <>
      {sides.map(({ id, name }, seat) => (
        <div
          key={id}
          class="war-row war-side-row"
          role="group"
          aria-label={t('Side {seat}', { seat: seat + 1 })}
        >
          <Badge sides={sides} seat={seat} size={28} />
          <Entry editor={editor} path={['sides', seat, 'name']} label={t('Name')} type="text" />
          <Entry editor={editor} path={['sides', seat, 'colour']} label={t('Colour')} type="color" />
          <Entry editor={editor} path={['sides', seat, 'bonus']} label={t('Bonus')} empty={[0, '0']} />
          <IconButton
            icon={Trash2}
            label={t('Remove {name} and its units', { name: translated(name) })}
            disabled={sides.length <= 2}
            onClick={() => editor.change(withoutSide(scenario, seat))}
          />
        </div>
      ))}
      <Button
        icon={Plus}
        disabled={sides.length >= LIMITS.sides}
        onClick={() => editor.change(withSide(scenario))}
      >
        {t('Add a side')}
      </Button>
      <small>
        {t('Each side is every other’s enemy. A bonus is points that it starts with, to even things up.')}
      </small>
    </>
  );
}

export function StoryDialog({ editor }: { editor: Editor }): VNode {
  const { briefing, dates } = editor.scenario.value;
  return (
    <>
      <Entry editor={editor} path={['turns']} label={t('Turns')} />
      <Lines
        label={t('Briefing')}
        text={translated(briefing)}
        onChange={(text) => editor.set(['briefing'], text, t('The briefing'))}
      />
      <Lines
        label={t('Dates, a line for each turn')}
        text={dates.map(dateName).join('\n')}
        onChange={(text) =>
          editor.set(
            ['dates'],
            text ? text.split('\n').map((line) => line.trim()) : [],
            t('The list of dates'),
          )
        }
      />
      <small>{t('Every side can read the briefing, so keep its secrets out of it.')}</small>
    </>
  );
}

/** What is refused stays in the box, to be shortened. */
function Lines({
  label,
  text,
  onChange,
}: {
  label: string;
  text: string;
  onChange: (text: string) => void;
}): VNode {
  return (
    <label class="field">
      {label}
      <textarea
        class="war-lines"
        rows={4}
        dir="auto"
        defaultValue={text}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
    </label>
  );
}
