import { Check, ChevronsDown, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ARROWS } from '../../ui/arrow-keys.ts';
import { watchSize } from '../../ui/cleanup.ts';
import { useId } from '../../ui/use-id.ts';
import { t } from '../../core/language.ts';
import type { Json } from '../../core/json.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { usePlays } from '../base/storage/play-store.ts';
import { settings } from '../base/storage/settings.ts';
import { Preview } from '../play/levels/preview.tsx';
import { highScores } from '../play/records/records.ts';
import { Marks, Scenery, type Setting, StarCount, StarRow } from './parts.tsx';
import { Progress, type Stop } from './route.ts';
import { cellsOf, cellTowards, pathBetween, placesOf } from './trail.ts';
import { chapterName, chapterTitle, levelName, levelTitle, teachingOf } from './words.ts';
import './chapter-map.css';
import './chapter-tabs.css';
import './trail.css';

const PREVIEW_WIDTH = 110;
/** In pixels: the least room that a level and its name need. */
const COLUMN_WIDTH = 96;
/** Any more, and a wide map's larger medallions would hide the way between them. */
const MOST_COLUMNS = 7;

type Props = {
  readonly setting: Setting;
  /** The level on the table, if it is one of these. */
  readonly here: Stop | undefined;
  readonly onChoose: (level: Json) => void;
};

/** One chapter at a time. No level is locked: the map only points to the next. */
export function ChapterMap({ setting, here, onChoose }: Props): VNode {
  const { site, game, route } = setting;
  const plays = usePlays(site.plays, game.id);
  const progress = useMemo(() => new Progress(route, plays ?? []), [route, plays]);
  const next = plays && progress.nextFrom(here ?? route.stops[0]!);
  const [turnedTo, turnTo] = useState<number>();
  const [pointed, point] = useState<Stop>();
  const chapter = turnedTo ?? (here ?? next)?.chapter ?? 0;
  const stops = route.stopsIn(chapter);
  const shown = [pointed, next, here].find((stop) => stop?.chapter === chapter) ?? stops[0]!;
  const id = useId();
  const section = useRef<HTMLElement>(null);

  /** On a phone the map fills the screen, and hides that anything lies under it. */
  function passBy(): void {
    const rest = section.current!.nextElementSibling;
    rest?.scrollIntoView();
    rest?.querySelector('button')?.focus({ preventScroll: true });
  }

  return (
    <section ref={section} class="campaign" aria-label={t('Campaign')}>
      <header>
        <h3>{chapterTitle(route, chapter)}</h3>
        <StarCount stars={progress.starsIn(route.stops)} stops={route.stops} />
        <IconButton icon={ChevronsDown} label={t('Go to the other levels')} onClick={passBy} />
      </header>
      <Tabs id={id} setting={setting} progress={progress} chapter={chapter} onTurn={turnTo} />
      <div class="chapter" id={id} role="tabpanel" aria-labelledby={`${id}-${chapter}`}>
        <Trail
          key={chapter}
          setting={setting}
          progress={progress}
          stops={stops}
          here={here}
          next={next}
          onPoint={point}
          onChoose={(stop) => onChoose(route.levelOf(stop))}
        />
        <Caption setting={setting} progress={progress} stop={shown} />
      </div>
    </section>
  );
}

type TabsProps = {
  readonly id: string;
  readonly setting: Setting;
  readonly progress: Progress;
  readonly chapter: number;
  readonly onTurn: (chapter: number) => void;
};

function Tabs({ id, setting: { route, campaign }, progress, chapter, onTurn }: TabsProps): VNode {
  const count = route.chapters.length;

  function keyDown(event: KeyboardEvent): void {
    const step = (ARROWS[event.key]?.x ?? 0) * (document.dir === 'rtl' ? -1 : 1);
    if (step === 0) return;
    event.preventDefault();
    const turned = (chapter + step + count) % count;
    onTurn(turned);
    document.getElementById(`${id}-${turned}`)?.focus();
  }

  return (
    <div class="chapter-tabs" role="tablist" aria-label={t('Chapters')} onKeyDown={keyDown}>
      {route.chapters.map((_, index) => {
        const stops = route.stopsIn(index);
        return (
          <button
            key={index}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chapter}
            aria-controls={id}
            tabIndex={index === chapter ? 0 : -1}
            onClick={() => onTurn(index)}
          >
            <Scenery campaign={campaign} chapter={index} />
            <strong>
              {index + 1} <span>{chapterName(route, index)}</span>
            </strong>{' '}
            <StarCount stars={progress.starsIn(stops)} stops={stops} />
            {progress.hasWon(stops) && <Check class="done" size={18} role="img" aria-label={t('Complete')} />}
          </button>
        );
      })}
    </div>
  );
}

type TrailProps = {
  readonly setting: Setting;
  readonly progress: Progress;
  readonly stops: readonly Stop[];
  readonly here: Stop | undefined;
  readonly next: Stop | undefined;
  readonly onPoint: (stop: Stop) => void;
  readonly onChoose: (stop: Stop) => void;
};

function Trail({ setting, progress, stops, here, next, onPoint, onChoose }: TrailProps): VNode {
  const { route, campaign, workshop } = setting;
  const ground = useRef<HTMLDivElement>(null);
  const [most, setMost] = useState(3);
  const painter = useMemo(
    () => ({ ...workshop, ...(campaign.medallion && { preview: campaign.medallion }) }),
    [setting],
  );
  useLayoutEffect(() => {
    const element = ground.current!;

    // It has no width until its dialog has opened.
    return watchSize(element, () => setMost(Math.max(2, Math.floor(element.clientWidth / COLUMN_WIDTH))));
  }, []);
  const rows = Math.max(2, Math.ceil(stops.length / Math.min(most, MOST_COLUMNS)));
  const columns = Math.ceil(stops.length / rows);
  const places = placesOf(stops.length, columns);

  function keyDown(event: KeyboardEvent, index: number): void {
    const way = ARROWS[event.key];
    const to = way && cellTowards(cellsOf(stops.length, columns), index, way);
    if (to === undefined) return;
    event.preventDefault();
    ground.current!.querySelectorAll('button')[to]!.focus();
  }

  return (
    <div ref={ground} class="trail" style={{ '--rows': rows }}>
      <Scenery campaign={campaign} chapter={stops[0]!.chapter} />
      <svg class="way" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {places.slice(1).map((to, index) => {
          const path = pathBetween(places[index]!, to, columns);
          return (
            <g key={index} class={progress.starsAt(stops[index]!) > 0 ? 'walked' : undefined}>
              <path d={path} />
              <path d={path} />
            </g>
          );
        })}
      </svg>
      <ol aria-label={t('This chapter')}>
        {stops.map((stop, index) => (
          <li
            key={stop.level}
            style={{ left: `${places[index]!.x}%`, top: `${places[index]!.y}%`, width: `${92 / columns}%` }}
          >
            <button
              type="button"
              class={stop === next ? 'next' : progress.starsAt(stop) > 0 ? 'won' : undefined}
              aria-current={stop === here}
              aria-description={teachingOf(stop)}
              onPointerEnter={() => onPoint(stop)}
              onFocus={() => onPoint(stop)}
              onKeyDown={(event) => keyDown(event, index)}
              onClick={() => onChoose(stop)}
            >
              <span class="medallion">
                <Preview workshop={painter} level={route.levelOf(stop)} width={PREVIEW_WIDTH} />
              </span>
              <b>{stop.number}</b> <strong>{levelName(setting, stop)}</strong>{' '}
              <StarRow stars={progress.starsAt(stop)} /> {stop === next && <em>{t('Next')}</em>}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** About the level that is pointed at. */
function Caption({ setting, progress, stop }: { setting: Setting; progress: Progress; stop: Stop }): VNode {
  const { route, ui, workshop } = setting;
  const [record] = highScores(progress.winsAt(stop), route.tableOf(stop));
  return (
    <div class="stop-caption">
      <p>
        <strong>{levelTitle(setting, stop)}</strong> <small>{workshop.detailOf?.(route.levelOf(stop))}</small>{' '}
        {record && settings.value.statistics && (
          <small class="record">
            <Trophy size={14} role="img" aria-label={t('Record:')} /> {ui.brief(record)}
          </small>
        )}
      </p>
      <p>{teachingOf(stop)}</p>
      <p>
        <Marks stop={stop} /> <small>{t('A win with help earns one star.')}</small>
      </p>
    </div>
  );
}
