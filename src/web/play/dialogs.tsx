import {
  BookOpen,
  Download,
  FolderOpen,
  Keyboard,
  PencilRuler,
  RotateCcw,
  Settings,
  Trophy,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { nounOf } from '../../ui/designed/words.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { gameAddress, helpAddress, SETTINGS } from '../base/addresses.ts';
import { Terms } from '../base/page/pairs.tsx';
import { changeSettings, optionOf, setOption, settings } from '../base/storage/settings.ts';
import { Chooser } from './levels/chooser.tsx';
import { keysOf } from './frame/shortcuts.ts';
import type { Session } from './live/session.ts';
import './dialogs.css';

type Props = { readonly ui: GameUi; readonly onClose: () => void };

export function LevelDialog({
  ui,
  session,
  map,
  omit,
  begin,
  onOpenFile,
  onClose,
}: Props & {
  session: Session;
  /** A campaign's, and the levels that it shows, which the list then leaves out. */
  map: VNode | undefined;
  omit: ReadonlySet<string> | undefined;
  begin: (level: Json) => void;
  onOpenFile: () => void;
}): VNode {
  const { site, game, level } = session;
  return (
    <Dialog
      title={t('{noun, select, game {Choose a game} table {Choose a table} other {Choose a level}}', {
        noun: nounOf(ui.workshop),
      })}
      wide={ui.workshop !== undefined}
      onClose={onClose}
    >
      {/* The map is tall, and would hide the other ways to play. */}
      <Chooser ui={ui} level={level} begin={begin} />
      {map}
      {game.files && (
        <Button icon={FolderOpen} onClick={onOpenFile}>
          {t('Paste or open a board')}
        </Button>
      )}
      {ui.workshop && (
        <site.extras.DesignedLevels
          site={site}
          game={game}
          ui={ui}
          workshop={ui.workshop}
          current={level}
          omit={omit}
          onChoose={begin}
        />
      )}
    </Dialog>
  );
}

export function KeysDialog({ ui, canUndo, onClose }: Props & { canUndo: boolean }): VNode {
  return (
    <Dialog title={t('Keys')} onClose={onClose}>
      <Terms keys pairs={keysOf(ui.guide, canUndo)} />
    </Dialog>
  );
}

type MenuProps = Props & {
  readonly box: GameBox;
  readonly level: Json;
  readonly canRestart: boolean;
  readonly onRestart: () => void;
  readonly onKeys: () => void;
  /** Undefined if the game has no files of other programs. */
  readonly onOpenFile: (() => void) | undefined;
  /** Undefined while there is nothing to export. */
  readonly onExport: (() => void) | undefined;
  readonly onRemix: (() => void) | undefined;
};

export function MenuDialog(props: MenuProps): VNode {
  const { box, ui, level, canRestart, onRestart, onKeys, onOpenFile, onExport, onRemix, onClose } = props;
  return (
    <Dialog title={box.title} onClose={onClose}>
      <div class="menu">
        <Button icon={RotateCcw} disabled={!canRestart} onClick={onRestart}>
          {t('Restart this game')}
        </Button>
        <Button icon={Trophy} href={gameAddress('scores', box.id)}>
          {t('Scores')}
        </Button>
        <Button icon={BookOpen} href={helpAddress(box.id, ui.workshop?.gallery && level)}>
          {t('How to play')}
        </Button>
        <Button icon={Keyboard} onClick={onKeys}>
          {t('Keys')}
        </Button>
        <Button icon={Settings} href={SETTINGS}>
          {t('Settings')}
        </Button>
        {onOpenFile && (
          <>
            <Button icon={FolderOpen} onClick={onOpenFile}>
              {t('Open a file')}
            </Button>
            <Button icon={Download} disabled={!onExport} onClick={() => onExport?.()}>
              {t('Export')}
            </Button>
          </>
        )}
      </div>
      {onRemix && (
        <Button icon={PencilRuler} onClick={onRemix}>
          {t('{noun, select, game {Remix this game} table {Remix this table} other {Remix this level}}', {
            noun: nounOf(ui.workshop),
          })}
        </Button>
      )}
      <GameSwitches box={box} ui={ui} />
    </Dialog>
  );
}

export function GameSwitches({ box, ui }: { box: GameBox; ui: GameUi }): VNode {
  return (
    <>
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
        label={t('Sound effects')}
        on={settings.value.effects}
        onChange={(effects) => changeSettings({ effects })}
      />
      {ui.musical && (
        <Switch
          label={t('Music')}
          on={settings.value.music}
          onChange={(music) => changeSettings({ music })}
        />
      )}
    </>
  );
}
