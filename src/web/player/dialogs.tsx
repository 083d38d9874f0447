import { BookOpen, Keyboard, RotateCcw, Settings, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Json } from '../../core/json.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { gameAddress, SETTINGS } from '../addresses.ts';
import { Terms } from '../shell/pairs.tsx';
import { changeSettings, settings } from '../storage/settings.ts';
import { optionOf, setOption } from './room.ts';
import { COMMON_KEYS } from './shortcuts.ts';
import './dialogs.css';

type Props = { readonly ui: GameUi; readonly onClose: () => void };

export function LevelDialog({
  ui,
  level,
  begin,
  onClose,
}: Props & { level: Json; begin: (level: Json) => void }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ui.chooser(host.current!, level, begin), []);
  return (
    <Dialog title="Choose a level" onClose={onClose}>
      <div ref={host} />
    </Dialog>
  );
}

export function KeysDialog({ ui, onClose }: Props): VNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <Terms keys pairs={[...ui.guide.keys, ...COMMON_KEYS]} />
    </Dialog>
  );
}

type MenuProps = Props & {
  readonly box: GameBox;
  readonly canRestart: boolean;
  readonly onRestart: () => void;
  readonly onKeys: () => void;
};

export function MenuDialog({ box, ui, canRestart, onRestart, onKeys, onClose }: MenuProps): VNode {
  return (
    <Dialog title={box.title} onClose={onClose}>
      <div class="menu">
        <Button icon={RotateCcw} disabled={!canRestart} onClick={onRestart}>
          Restart this game
        </Button>
        <Button icon={Trophy} href={gameAddress('scores', box.id)}>
          Scores
        </Button>
        <Button icon={BookOpen} href={gameAddress('help', box.id)}>
          How to play
        </Button>
        <Button icon={Keyboard} onClick={onKeys}>
          Keys
        </Button>
        <Button icon={Settings} href={SETTINGS}>
          Settings
        </Button>
      </div>
      {Object.entries(ui.options).map(([name, { label, hint }]) => (
        <Switch
          key={name}
          label={label}
          hint={hint}
          on={optionOf(box.id, ui, name)}
          onChange={(on) => setOption(box.id, name, on)}
        />
      ))}
      <Switch
        label="Sound effects"
        on={settings.value.effects}
        onChange={(effects) => changeSettings({ effects })}
      />
    </Dialog>
  );
}
