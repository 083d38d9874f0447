// The scenario's story and tables, in a dialog.
import { Flag, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { capitalised, counted } from '../../../../../core/words.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { type Effect, RESULTS } from '../../../rules/scenario.ts';
import type { Scene } from '../../../rules/scene.ts';
import { Counter } from '../../pieces.tsx';
import { type Row, Table } from '../../table.tsx';
import { RESULT_WORDS } from '../../words.ts';
import type { TurnFlow } from '../turn/turn-flow.ts';
import { Dice } from './report.tsx';

export function Briefing({ flow: { localSeats, dialog } }: { flow: TurnFlow }): VNode {
  const scene = localSeats.scene.value;
  const { seat, ending, standings, rules } = scene;
  return (
    <Dialog title={scene.name} wide onClose={() => (dialog.value = undefined)}>
      {scene.briefing && <p class="war-story user-text">{scene.briefing}</p>}
      <p>{termsOf(scene)}</p>
      {localSeats.inCommand.value && !ending && (
        <div class="buttons">
          {localSeats.port.help && (
            <Button icon={Users} onClick={() => (dialog.value = 'players')}>
              Choose sides
            </Button>
          )}
          <Button icon={Flag} disabled={standings[seat!]!.out} onClick={() => (dialog.value = 'resign')}>
            Resign
          </Button>
        </div>
      )}
      <div class="war-tables">
        <Table
          caption="Units"
          heads={['Kind', 'Attack', 'Defence', 'Move', 'Sight']}
          rows={rules.kinds.map(({ id, name, attack, defence, movement, sight, steps }) => [
            <span class="war-kind" key={id}>
              <Counter armies={scene} face={{ side: seat ?? 0, kind: id, steps }} size={36} /> {name}
            </span>,
            attack,
            defence,
            movement,
            sight,
          ])}
        />
        <Table caption="Ground" heads={['Kind', 'Cost', 'Effect']} rows={groundRows(scene)} />
        <Table
          caption="Combat"
          heads={['Die', ...rules.combat.columns]}
          rows={rules.combat.results.map((line, face) => [face + 1, ...line.split('')])}
        />
        <Table
          caption="Results"
          heads={['Letter', 'Name', 'Effect']}
          rows={RESULTS.filter((result) => rules.combat.results.join('').includes(result)).map((result) => [
            result,
            ...RESULT_WORDS[result],
          ])}
        />
      </div>
      <Dice scene={scene} />
    </Dialog>
  );
}

function termsOf({ turns, sides, rules: { victory, order, advance } }: Scene): string {
  const steps = victory.perStep > 0 ? `, and ${victory.perStep} for each enemy step destroyed` : '';
  return [
    `After ${counted(turns, 'turn')} the most points win: those of the objectives held${steps}.`,
    ...sides.map(({ name, bonus }) => bonus > 0 && `${counted(bonus, 'point')} more for ${name}.`),
    victory.suddenDeath !== null && `Objectives worth ${victory.suddenDeath} win at once.`,
    order === 'alternating' ? 'The sides move one after another.' : 'All sides move at once.',
    advance !== 'never' &&
      `A victor follows into ${advance === 'always' ? 'the hex' : 'an objective'} that it clears.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Only what is on this map. */
function groundRows({ map, rules }: Scene): Row[] {
  const effects = ({ defence, hides }: Pick<Effect, 'defence' | 'hides'>): string =>
    [defence !== 1 && `defence ×${defence}`, hides && 'hides units'].filter(Boolean).join(', ');
  const added = (cost: number | null): string => (cost === null ? 'barred' : `+${cost}`);
  const { cover, river, strait, road, railway, settlements } = rules;
  const rows: (Row | false)[] = [
    ...map.terrains.map(({ id, name }) => {
      const row = rules.terrain.find((each) => each.id === id)!;
      return [name, row.cost ?? 'barred', effects(row)];
    }),
    map.cover.join('').includes('f') && ['Forest', added(cover.forest.cost), effects(cover.forest)],
    map.cover.join('').includes('m') && ['Marsh', added(cover.marsh.cost), effects(cover.marsh)],
    map.rivers.length > 0 && ['River', added(river.cost), `attack ×${river.attack} across it`],
    map.straits.length > 0 && ['Strait', added(strait.cost), `attack ×${strait.attack} across it`],
    map.roads.length > 0 && ['Road', road.cost, 'bridges rivers'],
    map.railways.length > 0 && [
      'Railway',
      '',
      `${counted(railway.trains, 'unit')} a turn, up to ${railway.range} hexes, in their own country`,
    ],
    ...Object.entries(settlements).map(
      ([size, defence]) =>
        defence !== 1 &&
        map.places.some(({ settlement }) => settlement === size) && [
          capitalised(size),
          '',
          `defence ×${defence}`,
        ],
    ),
  ];
  return rows.filter((row) => row !== false);
}
