// What stands over the board: a fanned stack, the players' pointers, the dice as they fall, and remarks.
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../../../core/contract.ts';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { listed } from '../../../../../core/words.ts';
import { ZoomButtons } from '../../../../../maps/ui/table/zoom-buttons.tsx';
import { Remarks } from '../../../../../ui/coach/messages.tsx';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import type { Signal } from '../../../rules/input.ts';
import { recentLines } from '../../../rules/scene.ts';
import type { Place } from '../../../rules/table.ts';
import { resultPhrase } from '../../../rules/log/words.ts';
import { lineText } from '../../shown.ts';
import type { BoardView } from '../../board/board-view.ts';
import { distanceWords } from '../../board/measure.ts';
import { rulerWords, seatColour, seatsOf } from '../../words.ts';
import type { Presence } from '../presence.ts';
import { dropOn, type Playing } from '../dragging.ts';
import { chooseTool } from '../keys.ts';
import { Rolled } from './dice.tsx';
import { Fan, Peek, Reading } from './fan.tsx';
import { TOOLS } from './toolbar.tsx';
import './chips.css';
import './over-board.css';

/** How long a roll, or another player's move, is told over the board. */
const NEWS_MS = 4000;
/** Pixels between a pin and the window's edge. */
const GAP = 8;

export function BoardTabs({ controller }: Playing): VNode | null {
  const current = controller.board.value;
  const boards = controller.table.boards.filter(
    (board, at) => at === 0 || board === current || board.type === 'map' || board.type === 'plain',
  );
  if (boards.length < 2) return null;
  return (
    <div class="tt-chips" role="group" aria-label={t('Boards')}>
      {boards.map((board) => (
        <button
          key={board.id}
          type="button"
          aria-pressed={board === current}
          onClick={() => (controller.board.value = board)}
          {...dropOn({ board }, board.name)}
        >
          <span>{board.name}</span>
        </button>
      ))}
    </div>
  );
}

export function OverBoard({ presence, ...playing }: Playing & { presence: Presence }): VNode {
  const { controller, boards } = playing;
  return (
    <>
      <Pointers {...playing} presence={presence} />
      <ZoomButtons zoom={(factor) => boards.view.peek().zoom(factor)} />
      <div class="tt-remarks">
        <Remarks messages={controller.messages} />
        <Notices {...playing} />
        <Measure {...playing} />
        <News {...playing} key={controller.seats.scene.value.seat} />
      </div>
      <Reading {...playing} />
      <Peek {...playing} />
      <Fan {...playing} />
    </>
  );
}

/** It keeps to the window's edge when its place is beyond. */
function Pin({
  view,
  place,
  kind,
  colour,
  children,
}: {
  view: BoardView;
  place: Place;
  kind: string;
  colour: string;
  children?: ComponentChildren;
}): VNode | null {
  if (place.board !== view.board.id || !view.framing.value) return null;
  const [{ x, y }, { width, height }] = [view.toWindow(place), view.viewport.camera.window];
  const translate = `${clamp(x, GAP, width - GAP)}px ${clamp(y, GAP, height - GAP)}px`;
  return (
    <span
      class={`tt-pin ${kind}`}
      style={{
        translate,
        '--side': colour,
        '--along': x < 60 ? '0%' : x > width - 60 ? '-100%' : '-50%',
        '--over': y < 70 ? '1.6rem' : '-3.2rem',
      }}
      aria-hidden="true"
    >
      {children && <span class="tt-tag">{children}</span>}
    </span>
  );
}

function Pointers({ controller, boards, presence }: Playing & { presence: Presence }): VNode {
  const [{ table, seats }, view] = [controller, boards.view.value];
  const pins = ({ pointer, ruler, drag }: Signal, seat: Seat, name: string): VNode => {
    const pin = (place: Place, kind: string, words: string): VNode => (
      <Pin view={view} place={place} kind={kind} colour={seatColour(table, seat)}>
        {words}
      </Pin>
    );
    const length = ruler?.to.board === view.board.id && distanceWords(view.board, ruler.from, ruler.to);
    return (
      <span key={seat}>
        {pointer && pin(pointer, 'pointing', name)}
        {length && pin(ruler.to, 'measuring', name ? `${name}: ${length}` : length)}
        {drag && name && pin(drag.to, 'dragging', name)}
      </span>
    );
  };
  const [pointer, ruler] = [controller.pointer.value, controller.ruler.value];
  return (
    <>
      {pins({ ...(pointer && { pointer }), ...(ruler && { ruler }) }, seats.scene.peek().seat ?? -1, '')}
      {[...presence.others.value].map(([seat, heard]) =>
        pins(heard, seat, seats.port.playerAt?.(seat) ?? seatsOf(table)[seat]!.name),
      )}
    </>
  );
}

/** What the tool in use is for, or what it has found. */
function Measure({ controller, boards }: Playing): VNode | null {
  const [tool, ruler, { board, stacks }] = [controller.tool.value, controller.ruler.value, boards.view.value];
  if (tool === 'move') return null;
  const [name, , hint] = TOOLS[tool];
  const isMeasured = ruler?.from.board === board.id && ruler.from !== ruler.to;
  return (
    <div class="remark tt-measure">
      <p>
        {name} <small>{isMeasured ? sentence(rulerWords(board, ruler, stacks)) : hint}</small>
      </p>
      <IconButton
        icon={X}
        label={t('Put down the tool: {name}', { name })}
        onClick={() => chooseTool(controller, 'move')}
      />
    </div>
  );
}

/** The latest roll, and on a small screen the others' latest move. While looking back, the line that is being shown. */
function News({ controller }: Playing): VNode | null {
  const { seats, past, table } = controller;
  const [scene, moment] = [seats.scene.value, past.moment.value];
  const latest = recentLines(scene).at(-1);
  const [stale, setStale] = useState(latest?.move);
  useEffect(() => {
    const timer = setTimeout(() => setStale(latest?.move), NEWS_MS);
    return () => clearTimeout(timer);
  }, [latest?.move]);

  if (moment) {
    return (
      <div class="remark tt-then">
        <p class="user-text">
          {moment.line ? lineText(table, moment.line) : t('The table as it was set up.')}
        </p>
        {moment.line?.roll && <Rolled key={moment.line.move} table={table} roll={moment.line.roll} />}
        <input
          type="range"
          dir="ltr"
          aria-label={t('Moves made')}
          min={0}
          max={scene.moves}
          value={moment.scene.moves}
          onInput={({ currentTarget }) => past.goTo(currentTarget.valueAsNumber)}
        />
      </div>
    );
  }
  if (!latest || latest.move === stale || (latest.seat === scene.seat && !latest.roll)) return null;
  return (
    <div
      key={latest.move}
      class={latest.roll ? 'remark tt-news' : 'remark tt-news tt-told'}
      aria-hidden="true"
    >
      {latest.roll && <Rolled table={table} roll={latest.roll} />}
      <p class="user-text">{lineText(table, latest)}</p>
    </div>
  );
}

/** What waits for an answer. */
function Notices({ controller }: Playing): VNode | null {
  const { seats, past, table, counters } = controller;
  const [scene, lastHere, trouble] = [seats.scene.value, seats.lastHere.value, counters.images.trouble.value];
  const { proposal, seat } = scene;
  if (past.moment.value) return null;
  const missed = recentLines(scene).filter(({ move }) => move >= (lastHere ?? Infinity));
  const isNews = missed.some((line) => line.seat !== seat && line.type !== 'end-turn');
  const count = missed.length < scene.recent.length ? missed.length : scene.moves - (lastHere ?? 0);
  function watch(): void {
    seats.lastHere.value = undefined;
    past.play(lastHere);
  }
  return (
    <>
      {isNews && (
        <div class="remark" role="status">
          <p>{t('{count, plural, one {# move} other {# moves}} since you were last here.', { count })}</p>
          <Button onClick={watch}>{t('Watch')}</Button>
          <IconButton
            icon={X}
            label={t('Skip what was missed')}
            onClick={() => (seats.lastHere.value = undefined)}
          />
        </div>
      )}
      {proposal && seats.acting.value !== undefined && (
        <div class="remark" role="status">
          <p class="user-text">
            {t('End the game as {result}?', { result: resultPhrase(table, proposal.winners) })}{' '}
            <small>
              {t('Waiting for {awaited}.', {
                awaited: listed(proposal.awaited.map((each) => table.sides[each]!.name)),
              })}
            </small>
          </p>
          <div class="buttons">
            {proposal.awaited.includes(seat!) && (
              <Button onClick={() => void controller.end(proposal.winners)}>{t('Agree')}</Button>
            )}
            <Button onClick={() => void controller.send({ type: 'play-on' })}>{t('Play on')}</Button>
          </div>
        </div>
      )}
      {trouble && (
        <div class="remark" role="alert">
          <p>
            {t('A picture is missing.')} <small>{sentence(trouble)}</small>
          </p>
          <Button onClick={() => counters.images.tryAgain()}>{t('Try again')}</Button>
          <IconButton
            icon={X}
            label={t('Play without it')}
            onClick={() => (counters.images.trouble.value = undefined)}
          />
        </div>
      )}
    </>
  );
}
