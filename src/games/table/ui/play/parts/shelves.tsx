// What stands beside the board: hands, decks and cups, trays, tracks, the supply and the charts.
import { Layers, Maximize2, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../../../core/contract.ts';
import { t } from '../../../../../core/language.ts';
import { grouped } from '../../../../../core/lists.ts';
import { inkOn } from '../../../../../maps/counters/inks.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { rich } from '../../../../../ui/rich.tsx';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { boxesOf, snap } from '../../../rules/places.ts';
import { kindOf, type OpenTable } from '../../../rules/scene.ts';
import type { Track, Tray } from '../../../rules/table.ts';
import { placeKey } from '../../board/stacks.ts';
import { seatsOf } from '../../words.ts';
import type { Target } from '../controller.ts';
import { dropOn, type Playing } from '../dragging.ts';
import { DiceShelf } from './dice.tsx';
import { PieceButton, SourceButton } from './piece-button.tsx';
import { AT_A_TIME, Pieces, PutHere, useSome } from './shelf-rows.tsx';
import './shelves.css';

export type Shelf = {
  readonly id: string;
  readonly name: string;
  readonly count?: number;
  /** What a drop on it does. */
  readonly target?: Target | undefined;
  readonly content: VNode;
};

export function shelvesOf(playing: Playing): Shelf[] {
  const { controller } = playing;
  const [{ table, layout }, { seat, hands, piles }] = [controller, controller.scene.value];
  const isSeated = controller.seats.acting.value !== undefined;
  const supply = isSeated &&
    table.supply.length > 0 && { id: 'supply', name: t('Supply'), content: <Supply {...playing} /> };
  // A long supply would push the trays out of sight.
  const isLong = table.supply.length > AT_A_TIME / 4;
  const shelves: (Shelf | false)[] = [
    (piles.length > 0 || hands.some((count) => count > 0)) && {
      id: 'hand',
      name: seat === null ? t('Hands') : t('Hand'),
      ...(seat !== null && { count: hands[seat]!, target: { hand: seat } }),
      content: <Hands {...playing} />,
    },
    ...table.piles.map((pile, at) => ({
      id: `pile ${pile.id}`,
      name: pile.name,
      count: piles[at]!,
      target: { pile: pile.id },
      content: <PileShelf {...playing} pile={pile} count={piles[at]!} />,
    })),
    !isLong && supply,
    isSeated && table.dice.length > 0 && { id: 'dice', name: t('Dice'), content: <DiceShelf {...playing} /> },
    ...table.boards.slice(1).map(
      (board) =>
        (board.type === 'tray' || board.type === 'track') && {
          id: `board ${board.id}`,
          name: board.name,
          ...(board.type === 'tray' && { count: layout.on(board.id).length, target: { board } }),
          content:
            board.type === 'tray' ? (
              <TrayShelf {...playing} tray={board} />
            ) : (
              <TrackShelf {...playing} track={board} />
            ),
        },
    ),
    isLong && supply,
    table.charts.length > 0 && { id: 'charts', name: t('Charts'), content: <Charts {...playing} /> },
  ];
  return shelves.filter((shelf) => shelf !== false);
}

function Hands(playing: Playing): VNode {
  const { controller } = playing;
  const [{ seat, hands }, seats] = [controller.scene.value, seatsOf(controller.table)];
  const own = seat === null ? [] : controller.layout.inHand(seat);
  const other = (count: number, each: Seat): VNode | false =>
    each !== seat &&
    (count > 0 || each < controller.table.sides.length) && (
      <span
        key={each}
        class="tt-other-hand"
        {...dropOn({ hand: each }, t('{side}’s hand', { side: seats[each]!.name }))}
      >
        <Badge sides={seats} seat={each} size={18} />
        <span>
          {rich('<who>{side} has </who>{count}', {
            who: <span class={count > 0 ? undefined : 'unseen'} />,
            side: seats[each]!.name,
            count,
          })}
        </span>
        <Pieces {...playing} pieces={controller.layout.inHand(each)} />
      </span>
    );
  return (
    <div class="tt-row">
      <Pieces {...playing} pieces={own} />
      {seat !== null && (
        <PutHere
          controller={controller}
          target={{ hand: seat }}
          name={t('your hand')}
          isThere={own.some(({ piece }) => controller.selectedIds.value.has(piece.id))}
        />
      )}
      {hands.map(other)}
    </div>
  );
}

function PileShelf({
  pile,
  count,
  ...playing
}: Playing & { pile: OpenTable['piles'][number]; count: number }): VNode {
  const { controller } = playing;
  const [seat, canAct] = [controller.seats.acting.value, controller.canAct.value];
  const isEmpty = count === 0 || !canAct;
  function deal(): void {
    controller.hold({ pile: pile.id });
    controller.dialog.value = 'draw';
  }
  return (
    <div class="tt-row">
      <SourceButton
        {...playing}
        source={{ pile: pile.id }}
        name={
          pile.type === 'deck'
            ? t('The top of {pile}', { pile: pile.name })
            : t('One from {pile}', { pile: pile.name })
        }
        disabled={count === 0}
      />
      {seat !== undefined && (
        <>
          <Button disabled={isEmpty} onClick={() => void controller.put({ pile: pile.id }, { hand: seat })}>
            {rich('Draw<unseen> from {pile}</unseen>', { pile: pile.name, unseen: <span class="unseen" /> })}
          </Button>
          <IconButton
            icon={Layers}
            label={t('Deal from {name}', { name: pile.name })}
            disabled={isEmpty}
            onClick={deal}
          />
          {pile.type === 'deck' && (
            <IconButton
              icon={Shuffle}
              label={t('Shuffle {name}', { name: pile.name })}
              disabled={isEmpty}
              onClick={() => void controller.send({ type: 'shuffle', pile: pile.id })}
            />
          )}
        </>
      )}
    </div>
  );
}

function TrayShelf({ tray, ...playing }: Playing & { tray: Tray }): VNode {
  const { controller } = playing;
  const lying = controller.layout.on(tray.id);
  const pieces = useMemo(
    () => lying.toSorted(({ piece: a }, { piece: b }) => a.y - b.y || a.x - b.x || b.z - a.z),
    [lying],
  );
  return (
    <div class="tt-row">
      <IconButton
        icon={Maximize2}
        label={t('Open {name} as the board', { name: tray.name })}
        onClick={() => (controller.board.value = tray)}
      />
      <Pieces {...playing} pieces={pieces} />
      <PutHere
        controller={controller}
        target={{ board: tray }}
        name={tray.name}
        isThere={controller.selected.value.some(({ board }) => board === tray.id)}
      />
    </div>
  );
}

function TrackShelf({ track, ...playing }: Playing & { track: Track }): VNode {
  const { controller } = playing;
  const held = controller.canAct.value ? controller.held.value : undefined;
  const inBoxes = grouped(controller.layout.on(track.id), ({ piece }) => placeKey(snap(track, piece)));
  return (
    <div class="tt-row tt-track" dir="ltr" style={{ '--box': track.colour, color: inkOn(track.colour) }}>
      {boxesOf(track).map(({ name, x, y, width }, at) => {
        const place = { board: track.id, ...snap(track, { x: x + width / 2, y: y + width / 2 }) };
        const pieces = inBoxes.get(placeKey(place)) ?? [];
        const isPlace = held && !pieces.some(({ piece }) => controller.selectedIds.value.has(piece.id));
        return (
          <div key={at} class="tt-box" role="group" aria-label={name} {...dropOn({ place }, name)}>
            <span aria-hidden="true" dir="auto">
              {name}
            </span>
            {pieces.slice(-AT_A_TIME).map((shown) => (
              <PieceButton key={shown.piece.id} {...playing} shown={shown} size={32} />
            ))}
            {isPlace && pieces.length === 0 && (
              <button
                type="button"
                class="tt-box-put"
                aria-label={t('Put here: {name}', { name })}
                onClick={() => void controller.put(held, { place })}
              />
            )}
            {pieces.length > 0 && (
              <PutHere controller={controller} target={{ place }} name={name} isThere={!isPlace} />
            )}
          </div>
        );
      })}
    </div>
  );
}

function Supply(playing: Playing): VNode {
  const { table, seats } = playing.controller;
  const [sought, setSought] = useState('');
  const kinds = useMemo(() => table.supply.map((id) => kindOf(seats.scene.peek(), id)), []);
  const words = sought.toLowerCase().split(' ');
  const [some, more] = useSome(
    kinds.filter(({ name, group = '' }) =>
      words.every((word) => `${name} ${group}`.toLowerCase().includes(word)),
    ),
  );
  const groups = [...new Set(kinds.flatMap(({ group }) => group ?? []))];
  return (
    <div class="tt-row">
      {kinds.length > AT_A_TIME / 2 && (
        <label class="field tt-search">
          <input
            type="text"
            aria-label={t('Find in the supply')}
            placeholder={t('Find')}
            list="tt-groups"
            value={sought}
            onInput={({ currentTarget }) => setSought(currentTarget.value)}
          />
          <datalist id="tt-groups">
            {groups.map((group) => (
              <option key={group} value={group} />
            ))}
          </datalist>
        </label>
      )}
      {some.map(({ id, name }) => (
        <SourceButton key={id} {...playing} source={{ kind: id }} name={name} />
      ))}
      {more}
    </div>
  );
}

function Charts({ controller }: Playing): VNode {
  return (
    <div class="tt-row">
      {controller.table.charts.map((chart) => (
        <Button key={chart.id} onClick={() => (controller.dialog.value = chart)}>
          {chart.name}
        </Button>
      ))}
    </div>
  );
}
