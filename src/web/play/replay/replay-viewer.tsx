import { Download, FileOutput, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Game, Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import type { GameBox, GameUi } from '../../../ui/contract.ts';
import { IconButton } from '../../../ui/widgets/button.tsx';
import { exactTime } from '../../../ui/words.ts';
import { nameOf } from '../../base/page/download.ts';
import { downloadWithPictures } from '../../base/pictures/carrying.ts';
import { titled, useTitle, WayBack } from '../../base/page/page.tsx';
import type { Site } from '../../base/site.ts';
import { clockFace } from '../frame/clock.tsx';
import type { Replayer } from './replayer.ts';
import { Table } from '../frame/table.tsx';
import { type Files, withFiles } from '../files/use-files.ts';
import './replay-viewer.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly game: Game;
  readonly ui: GameUi;
  readonly recording: Recording;
  readonly replayer: Replayer;
  readonly reviewing?: boolean;
};

export function ReplayViewer({ site, box, game, ui, recording, replayer, reviewing }: Props): VNode {
  const [files, setFiles] = useState<Files>();
  useTitle(titled(t('{game} replay', { game: box.title })));
  useLayoutEffect(() => {
    replayer.play();
    return () => replayer.pause();
  }, [replayer]);

  return (
    <Table
      box={box}
      ui={ui}
      port={replayer.port}
      offerReview={(review) => {
        function begin(): void {
          replayer.pause();
          replayer.seek(replayer.recording.until);
          void review();
        }
        // The view is still being laid.
        if (reviewing) queueMicrotask(begin);
        return begin;
      }}
      start={
        <>
          <WayBack />
          <strong class="replay-title">{t('Replay')}</strong>
        </>
      }
      end={
        <>
          <Time replayer={replayer} ui={ui} />
          {game.files && (
            <IconButton icon={FileOutput} label={t('Export')} onClick={() => withFiles(setFiles)} />
          )}
          <IconButton
            icon={Download}
            label={t('Download the recording')}
            onClick={() =>
              void downloadWithPictures(
                site.workers,
                `${nameOf(recording)}.json`,
                `${JSON.stringify(recording)}\n`,
              )
            }
          />
        </>
      }
      actions={<Controls replayer={replayer} />}
      panel={
        files && (
          <files.ExportDialog
            site={site}
            words={game.files!}
            take={() => recording}
            onClose={() => setFiles(undefined)}
          />
        )
      }
    />
  );
}

function Time({ replayer, ui }: { replayer: Replayer; ui: GameUi }): VNode {
  const limitMs = useMemo(() => ui.timeLimitMs?.(replayer.scene), [ui, replayer]);
  const { shown, urgency } = clockFace(replayer.time.value, limitMs);
  return (
    <span class="readout" role="timer" data-time={urgency}>
      {shown}
    </span>
  );
}

function Controls({ replayer }: { replayer: Replayer }): VNode {
  return (
    <>
      <IconButton icon={StepBack} label={t('Previous move')} onClick={() => replayer.step(-1)} />
      {replayer.playing.value ? (
        <IconButton icon={Pause} label={t('Pause')} onClick={() => replayer.pause()} />
      ) : (
        <IconButton
          icon={Play}
          label={t('Play', undefined, 'start a replay')}
          onClick={() => replayer.play()}
        />
      )}
      <IconButton icon={StepForward} label={t('Next move')} onClick={() => replayer.step(1)} />
      <Seek replayer={replayer} />
      <label class="field speed">
        <select
          aria-label={t('Speed')}
          value={replayer.speed.value}
          onChange={({ currentTarget }) => (replayer.speed.value = Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

/** The slider counts milliseconds, so its arrow keys go by moves instead. */
const STEP_KEYS = new Map<string, 1 | -1>([
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
]);

function Seek({ replayer }: { replayer: Replayer }): VNode {
  const { until, log } = replayer.recording;
  const time = Math.floor(replayer.time.value);
  return (
    <input
      class="seek"
      type="range"
      aria-label={t('Position')}
      aria-valuetext={t('{time}, move {move} of {count}', {
        time: exactTime(time),
        move: replayer.moves.value,
        count: log.length,
      })}
      max={until}
      value={time}
      onInput={({ currentTarget }) => {
        replayer.pause();
        replayer.seek(currentTarget.valueAsNumber);
      }}
      onKeyDown={(event) => {
        const by = STEP_KEYS.get(event.key);
        if (!by) return;
        event.preventDefault();
        replayer.step(by);
      }}
    />
  );
}
