// The scenario's story and tables, in a dialog.
import { Flag, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { chartsOf, termsOf } from '../../../charts.ts';
import { Counter } from '../../pieces.tsx';
import { Table } from '../../table.tsx';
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
        {chartsOf(scene).map((chart) => (
          <Table key={chart.caption} {...chart} />
        ))}
      </div>
      <Dice scene={scene} />
    </Dialog>
  );
}
