import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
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
        <div key={id} class="war-row war-side-row" role="group" aria-label={`Side ${seat + 1}`}>
          <Badge sides={sides} seat={seat} size={28} />
          <Entry editor={editor} path={['sides', seat, 'name']} label="Name" type="text" />
          <Entry editor={editor} path={['sides', seat, 'colour']} label="Colour" type="color" />
          <Entry editor={editor} path={['sides', seat, 'bonus']} label="Bonus" empty={[0, '0']} />
          <IconButton
            icon={Trash2}
            label={`Remove ${name} and its units`}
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
        Add a side
      </Button>
      <small>
        Each side is every other’s enemy. A bonus is points that it starts with, to even things up.
      </small>
    </>
  );
}

export function StoryDialog({ editor }: { editor: Editor }): VNode {
  const { briefing, dates } = editor.scenario.value;
  return (
    <>
      <Entry editor={editor} path={['turns']} label="Turns" />
      <Lines
        label="Briefing"
        text={briefing}
        onChange={(text) => editor.set(['briefing'], text, 'The briefing')}
      />
      <Lines
        label="Dates, a line for each turn"
        text={dates.join('\n')}
        onChange={(text) =>
          editor.set(['dates'], text ? text.split('\n').map((line) => line.trim()) : [], 'The list of dates')
        }
      />
      <small>Every side can read the briefing, so keep its secrets out of it.</small>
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
        defaultValue={text}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
    </label>
  );
}
