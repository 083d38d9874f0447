import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Switch } from '../../../../../ui/widgets/fields.tsx';
import { LIMITS } from '../../../rules/table.ts';
import { Colour, Lines, Name, Row, Words } from '../parts/fields.tsx';
import { Sheet } from '../parts/layout.tsx';
import type { Editor } from '../state/editor.ts';
import { freshName, keepable, withSideColour } from '../state/edits.ts';
import { spareColour } from '../state/stocking.ts';

export function SidesTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const { sides, referee, turns, about } = table;
  const spare = spareColour(table);
  return (
    <Sheet label={t('Sides')}>
      <div class="maker-form maker-column">
        {sides.map((side, seat) => (
          <div key={side.id} role="group" aria-label={t('Side {seat}', { seat: seat + 1 })}>
            <Row>
              <Name value={side.name} onChange={(name) => editor.edit('sides', side, { name })} />
              <Colour
                label={t('Colour')}
                value={side.colour}
                onChange={(colour) => editor.change(withSideColour(table, side, colour))}
              />
              <IconButton
                icon={Trash2}
                label={t('Delete {name}', { name: side.name })}
                disabled={sides.length === 1}
                onClick={() => editor.remove('sides', side)}
              />
            </Row>
          </div>
        ))}
        <Button
          icon={Plus}
          disabled={sides.length >= LIMITS.sides}
          onClick={() =>
            editor.add('sides', { ...freshName(sides, translated(spare.name)), colour: spare.colour })
          }
        >
          {t('Add a side')}
        </Button>
        <Switch
          label={t('A referee')}
          hint={t('One more seat, which sees every hand and every hidden piece.')}
          on={referee}
          onChange={(on) => editor.change(keepable({ ...table, referee: on }))}
        />
        <Words
          label={t('About this table')}
          rows={4}
          most={LIMITS.about}
          value={about}
          hint={t('What the game is, and where its rules are')}
          onChange={(text) => editor.change({ ...table, about: text ?? '' }, 'about')}
        />
        <Lines
          label={t('Names of the turns, a line for each')}
          hint={t('Dawn\nNoon\nDusk')}
          value={turns}
          onChange={(lines) => editor.change({ ...table, turns: lines })}
        />
      </div>
    </Sheet>
  );
}
