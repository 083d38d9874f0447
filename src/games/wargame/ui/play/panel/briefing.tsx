// The scenario's story and tables, in a dialog.
import { ClipboardList, Flag, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { RuleBook } from '../../rule-book.tsx';
import type { TurnFlow } from '../turn/turn-flow.ts';
import { Dice } from './report.tsx';

export function Briefing({ flow: { localSeats, dialog } }: { flow: TurnFlow }): VNode {
  const scene = localSeats.scene.value;
  const { seat, ending, standings } = scene;
  return (
    <Dialog title={translated(scene.name)} wide onClose={() => (dialog.value = undefined)}>
      {scene.briefing && <p class="war-story user-text">{translated(scene.briefing)}</p>}
      {localSeats.inCommand.value && !ending && (
        <div class="buttons">
          {localSeats.port.help && (
            <Button icon={Users} onClick={() => (dialog.value = 'players')}>
              {t('Choose sides')}
            </Button>
          )}
          {scene.standing && (
            <Button icon={ClipboardList} onClick={() => (dialog.value = 'standing')}>
              {t('Standing orders')}
            </Button>
          )}
          <Button icon={Flag} disabled={standings[seat!]!.out} onClick={() => (dialog.value = 'resign')}>
            {t('Resign')}
          </Button>
        </div>
      )}
      <RuleBook terms={scene} side={seat ?? 0} />
      <Dice scene={scene} />
    </Dialog>
  );
}
