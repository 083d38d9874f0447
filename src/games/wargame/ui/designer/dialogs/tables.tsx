import type { VNode } from 'preact';
import type { Path } from '../../../../../core/bad-input.ts';
import { capitalised } from '../../../../../core/words.ts';
import { COVERS, SETTLEMENTS } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { SHIFTING } from '../../../rules/mechanics.ts';
import { Table } from '../../table.tsx';
import { Entry, Pick, type Props, Section, Tick, Toggle } from './fields.tsx';
import { Units } from './kinds.tsx';
import { Parts } from './parts.tsx';
import { Combat } from './combat.tsx';

const FORMS = [
  ['Units', Units],
  ['Ground', Ground],
  ['Combat', Combat],
  ['Rules', Rules],
] as const;
const BARRED = [null, 'barred'] as const;

export function TablesDialog({ editor }: Props): VNode {
  return <Parts editor={editor} forms={FORMS} />;
}

function Ground({ editor }: Props): VNode {
  const { map, rules } = editor.scenario.value;
  const row = (name: string, path: Path, factor: string, tick: readonly [string, string]): VNode[] => [
    <span key="name" class="user-text">
      {name}
    </span>,
    <Entry
      key="cost"
      editor={editor}
      path={['rules', ...path, 'cost']}
      label={`${name}: cost`}
      empty={BARRED}
      bare
    />,
    <Entry
      key="factor"
      editor={editor}
      path={['rules', ...path, factor]}
      label={`${name}: ${factor}`}
      bare
    />,
    <Tick key="tick" editor={editor} path={['rules', ...path, tick[0]]} label={`${name}: ${tick[1]}`} />,
  ];
  const hides = ['hides', 'hides units'] as const;
  return (
    <>
      <div class="war-tables">
        <Table
          caption="Terrain"
          heads={['Kind', 'Cost', 'Defence\u00a0×', 'Hides']}
          rows={rules.terrain.map(({ id }, index) =>
            row(
              map.terrains.find((each) => each.id === id)?.name || id,
              ['terrain', index],
              'defence',
              hides,
            ),
          )}
        />
        <div class="war-parts">
          <Table
            caption="Cover"
            heads={['Kind', 'Adds', 'Defence\u00a0×', 'Hides']}
            rows={COVERS.map((cover) => row(capitalised(cover), ['cover', cover], 'defence', hides))}
          />
          <Table
            caption="Crossings"
            heads={['Kind', 'Adds', 'Attack ×', 'Zones cross']}
            rows={['river', 'strait'].map((crossing) =>
              row(capitalised(crossing), [crossing], 'attack', ['zone', 'zones of control cross it']),
            )}
          />
        </div>
        <div class="war-pairs">
          {SETTLEMENTS.map((size) => (
            <Entry
              key={size}
              editor={editor}
              path={['rules', 'settlements', size]}
              label={`${capitalised(size)}: defence`}
            />
          ))}
        </div>
        <div class="war-pairs">
          <Entry editor={editor} path={['rules', 'railway', 'trains']} label="Trains a turn" />
          <Entry editor={editor} path={['rules', 'railway', 'range']} label="Hexes by train" />
          <Entry editor={editor} path={['rules', 'road', 'cost']} label="Road: cost" />
          <small>An empty cost bars the way.</small>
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
      label={`${name}: shift`}
      type="signed"
      empty={[undefined, '0']}
    />
  );
  return (
    <Section
      title="Column shifts"
      about="Columns in the defender’s favour. A river counts if every attacker beside the hex is across one."
      path={path}
    >
      <div class="war-shifts">
        {rules.terrain.map(({ id }) =>
          shift(map.terrains.find((each) => each.id === id)?.name || id, 'terrain', id),
        )}
        {SHIFTING.map((feature) => shift(capitalised(feature), feature))}
      </div>
      <Toggle
        editor={editor}
        path={[...path, 'add']}
        label="Shifts add up"
        hint="If not, the greatest counts."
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
          label="Fog of war"
          hint="Without it every unit is seen. Orders stay secret."
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'stop']}
          label="Zones stop a march"
          hint="A unit halts when it steps beside an enemy."
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'lock']}
          label="Zones lock"
          hint="No step from one enemy zone into another."
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'hold']}
          label="Zones hold"
          hint="Only a battle gets a unit out of one."
          on
        />
        <Toggle
          editor={editor}
          path={['rules', 'zones', 'blockRetreat']}
          label="Zones block retreats"
          hint="No unit may retreat into one."
        />
        <Entry
          editor={editor}
          path={['rules', 'stacking', 'limit']}
          label="Units that a hex holds"
          empty={[undefined, '1']}
        />
        <Toggle
          editor={editor}
          path={['rules', 'stacking', 'pass']}
          label="Units pass through friends"
          hint="Even where there is no room to stay."
        />
      </div>
      <div class="war-parts">
        {editor.scenario.value.rules.phases ? (
          <Button onClick={() => editor.goTo(['rules', 'phases'])}>The sides move by their phases</Button>
        ) : (
          <Pick
            editor={editor}
            path={['rules', 'order']}
            label="The sides move"
            choices={[
              ['simultaneous', 'All at once'],
              ['alternating', 'One after another'],
            ]}
          />
        )}
        <Pick
          editor={editor}
          path={['rules', 'losses']}
          label="A lost step falls on"
          choices={[
            [undefined, 'The first unit'],
            ['owner', 'The owner’s choice'],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'retreat', 'by']}
          label="A retreat goes"
          choices={[
            ['rule', 'Straight away from the enemy'],
            ['owner', 'Where its owner chooses'],
            ['attacker', 'Where the attacker chooses'],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'retreat', 'blocked']}
          label="A unit that cannot retreat"
          choices={[
            ['step', 'Loses a step'],
            ['all', 'Is removed'],
          ]}
        />
        <Pick
          editor={editor}
          path={['rules', 'advance']}
          label="A victor follows up"
          choices={[
            ['never', 'Never'],
            ['objectives', 'Into objectives'],
            ['always', 'Always'],
            ['choice', 'If it chooses'],
          ]}
        />
        <Entry
          editor={editor}
          path={['rules', 'victory', 'perStep']}
          label="Points for each enemy step"
          empty={[0, '0']}
        />
        <Entry
          editor={editor}
          path={['rules', 'victory', 'suddenDeath']}
          label="Objective points that win at once"
          empty={[null, 'none']}
        />
      </div>
    </div>
  );
}
