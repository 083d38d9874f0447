import type { VNode } from 'preact';
import type { Path } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { labelOf } from '../../../../../maps/document/words.ts';
import { COVERS, SETTLEMENTS } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { terrainName } from '../../../rule-book/chapter.ts';
import { SHIFTING } from '../../../rules/mechanics.ts';
import { Table } from '../../table.tsx';
import { Entry, Pick, type Props, Section, Tick, Toggle } from './fields.tsx';
import { Units } from './kinds.tsx';
import { Parts } from './parts.tsx';
import { Combat } from './combat.tsx';

const FORMS = [
  ['Units', t('Units'), Units],
  ['Ground', t('Ground'), Ground],
  ['Combat', t('Combat'), Combat],
  ['Rules', t('Rules'), Rules],
] as const;
const BARRED = [null, t('barred')] as const;

export function TablesDialog({ editor }: Props): VNode {
  return <Parts editor={editor} forms={FORMS} />;
}

function Ground({ editor }: Props): VNode {
  const { map, rules } = editor.scenario.value;
  const row = (name: string, path: Path, factor: 'attack' | 'defence'): VNode[] => [
    <span key="name" class="user-text">
      {name}
    </span>,
    <Entry
      key="cost"
      editor={editor}
      path={['rules', ...path, 'cost']}
      label={t('{name}: cost', { name })}
      empty={BARRED}
      bare
    />,
    <Entry
      key="factor"
      editor={editor}
      path={['rules', ...path, factor]}
      label={factor === 'attack' ? t('{name}: attack', { name }) : t('{name}: defence', { name })}
      bare
    />,
    <Tick
      key="tick"
      editor={editor}
      path={['rules', ...path, factor === 'attack' ? 'zone' : 'hides']}
      label={
        factor === 'attack'
          ? t('{name}: zones of control cross it', { name })
          : t('{name}: hides units', { name })
      }
    />,
  ];

  return (
    <>
      <div class="war-tables">
        <Table
          caption={t('Terrain')}
          heads={[t('Kind'), t('Cost'), t('Defence ×'), t('Hides')]}
          rows={rules.terrain.map(({ id }, index) =>
            row(terrainName(map, id), ['terrain', index], 'defence'),
          )}
        />
        <div class="war-parts">
          <Table
            caption={t('Cover')}
            heads={[t('Kind'), t('Adds'), t('Defence ×'), t('Hides')]}
            rows={COVERS.map((cover) => row(labelOf(cover), ['cover', cover], 'defence'))}
          />
          <Table
            caption={t('Crossings')}
            heads={[t('Kind'), t('Adds'), t('Attack ×'), t('Zones cross')]}
            rows={['river', 'strait'].map((crossing) => row(labelOf(crossing), [crossing], 'attack'))}
          />
        </div>
        <div class="war-pairs">
          {SETTLEMENTS.map((size) => (
            <Entry
              key={size}
              editor={editor}
              path={['rules', 'settlements', size]}
              label={t('{name}: defence', { name: labelOf(size) })}
            />
          ))}
        </div>
        <div class="war-pairs">
          <Entry editor={editor} path={['rules', 'railway', 'trains']} label={t('Trains a turn')} />
          <Entry editor={editor} path={['rules', 'railway', 'range']} label={t('Hexes by train')} />
          <Entry editor={editor} path={['rules', 'road', 'cost']} label={t('Road: cost')} />
          <small>{t('An empty cost bars the way.')}</small>
        </div>
      </div>
      <Shifts editor={editor} />
    </>
  );
}

function Shifts({ editor }: Props): VNode {
  const { map, rules } = editor.scenario.value;
  const path = ['rules', 'shifts'];
  const shift = (name: string, ...keys: string[]): VNode => (
    <Entry
      key={keys.join()}
      editor={editor}
      path={[...path, ...keys]}
      label={t('{name}: shift', { name })}
      type="signed"
      empty={[undefined, '0']}
    />
  );
  return (
    <Section
      title={t('Column shifts')}
      about={t(
        'Columns in the defender’s favour. A river counts if every attacker beside the hex is across one.',
      )}
      path={path}
    >
      <div class="war-shifts">
        {rules.terrain.map(({ id }) => shift(terrainName(map, id), 'terrain', id))}
        {SHIFTING.map((feature) => shift(labelOf(feature), feature))}
      </div>
      <Toggle
        editor={editor}
        path={[...path, 'add']}
        label={t('Shifts add up')}
        hint={t('If not, the greatest counts.')}
      />
    </Section>
  );
}

function Rules({ editor }: Props): VNode {
  return (
    <div class="war-tables">
      <div class="war-parts">
        <Toggle
          editor={editor}
          path={['rules', 'fog']}
          label={t('Fog of war')}
          hint={t('Without it every unit is seen. Orders stay secret.')}
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'stop']}
          label={t('Zones stop a march')}
          hint={t('A unit halts when it steps beside an enemy.')}
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'lock']}
          label={t('Zones lock')}
          hint={t('No step from one enemy zone into another.')}
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'hold']}
          label={t('Zones hold')}
          hint={t('Only a battle gets a unit out of one.')}
          on
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'blockRetreat']}
          label={t('Zones block retreats')}
          hint={t('No unit may retreat into one.')}
        />
        <Entry
          editor={editor}
          path={['rules', 'stacking', 'limit']}
          label={t('Units that a hex holds')}
          empty={[undefined, '1']}
        />
        <Toggle
          editor={editor}
          path={['rules', 'stacking', 'pass']}
          label={t('Units pass through friends')}
          hint={t('Even where there is no room to stay.')}
        />
      </div>
      <div class="war-parts">
        {editor.scenario.value.rules.phases ? (
          <Button onClick={() => editor.goTo(['rules', 'phases'])}>
            {t('The sides move by their phases')}
          </Button>
        ) : (
          <Pick
            editor={editor}
            path={['rules', 'order']}
            label={t('The sides move')}
            choices={[
              ['simultaneous', t('All at once')],
              ['alternating', t('One after another')],
            ]}
          />
        )}
        <Pick
          editor={editor}
          path={['rules', 'losses']}
          label={t('A lost step falls on')}
          choices={[
            [undefined, t('The first unit')],
            ['owner', t('The owner’s choice')],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'retreat', 'by']}
          label={t('A retreat goes')}
          choices={[
            ['rule', t('Straight away from the enemy')],
            ['owner', t('Where its owner chooses')],
            ['attacker', t('Where the attacker chooses')],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'retreat', 'blocked']}
          label={t('A unit that cannot retreat')}
          choices={[
            ['step', t('Loses a step')],
            ['all', t('Is removed')],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'advance']}
          label={t('A victor follows up')}
          choices={[
            ['never', t('Never')],
            ['objectives', t('Into objectives')],
            ['always', t('Always')],
            ['choice', t('If it chooses')],
          ]}
        />
        <Entry
          editor={editor}
          path={['rules', 'victory', 'perStep']}
          label={t('Points for each enemy step')}
          empty={[0, '0']}
        />
        <Entry
          editor={editor}
          path={['rules', 'victory', 'suddenDeath']}
          label={t('Objective points that win at once')}
          empty={[null, t('none')]}
        />
      </div>
    </div>
  );
}
