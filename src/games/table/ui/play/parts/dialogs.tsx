import { Flag, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../../../core/contract.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { shownName } from '../../../../../ui/designed/words.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../../ui/widgets/confirm.tsx';
import { Curtain } from '../../../../../ui/widgets/curtain.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { DiceCheck } from '../../../../../ui/widgets/dice-check.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { checkLuck } from '../../../rules/luck.ts';
import { pointNamed } from '../../../rules/places.ts';
import { kindOf, marksOf, piecesOf } from '../../../rules/scene.ts';
import { LIMITS, type Place, refereeOf } from '../../../rules/table.ts';
import { resultName, turnName } from '../../../rules/words.ts';
import { ChartView } from '../../board/chart.tsx';
import { seatsOf } from '../../words.ts';
import type { Playing } from '../dragging.ts';
import { moveCursor } from '../keys.ts';
import { Ask, DealDialog, type DialogProps, LabelDialog, PieceDialog } from './piece-dialogs.tsx';

export function Dialogs(playing: Playing): VNode {
  const { controller, boards } = playing;
  const { seats, table, room } = controller;
  const [dialog, curtain] = [controller.dialog.value, seats.curtain.value];
  const props = { ...playing, onClose: (): void => void (controller.dialog.value = undefined) };

  function open(): void {
    seats.openCurtain();
    boards.forgetCameras();
    boards.view.peek().focus();
  }
  function bookmark(text: string): string | undefined {
    if (text === '') return 'Give it a name.';
    return void controller.send({ type: 'bookmark', text });
  }
  return (
    <>
      {curtain !== undefined && (
        <Curtain
          name={seatsOf(table)[curtain]!.name}
          badge={<Badge sides={seatsOf(table)} seat={curtain} size={84} />}
          when={turnName(table, seats.scene.value.turn)}
          room={room}
          onOpen={open}
        />
      )}
      {dialog === 'piece' && <PieceDialog {...props} />}
      {dialog === 'label' && <LabelDialog {...props} />}
      {dialog === 'draw' && <DealDialog {...props} />}
      {dialog === 'find' && <FindDialog {...props} />}
      {dialog === 'game' && <GameDialog {...props} />}
      {dialog === 'marks' && <MarksDialog {...props} />}
      {dialog === 'end' && <EndDialog {...props} />}
      {dialog === 'bookmark' && (
        <Ask
          title="Bookmark"
          label="Its name in the log"
          action="Add"
          longest={LIMITS.note}
          onAnswer={bookmark}
          onClose={props.onClose}
        />
      )}
      {dialog === 'resign' && (
        <Confirm
          title="Resign?"
          text="Your side leaves the game for good."
          action="Resign"
          onConfirm={() => void controller.send({ type: 'resign' })}
          onClose={props.onClose}
        />
      )}
      {typeof dialog === 'object' && (
        <Dialog title={dialog.name} wide onClose={props.onClose}>
          <ChartView chart={dialog} images={controller.counters.images} />
        </Dialog>
      )}
    </>
  );
}

function FindDialog({ onClose, ...playing }: DialogProps): VNode {
  const { controller } = playing;
  function placeNamed(name: string): Place | undefined {
    for (const board of [controller.board.peek(), ...controller.table.boards]) {
      const point = pointNamed(board, name);
      if (point) return { board: board.id, ...point };
    }
    const scene = controller.scene.peek();
    const piece = piecesOf(scene).findLast(
      ({ board, kind, label = '' }) =>
        board !== null && `${kindOf(scene, kind).name} ${label}`.toLowerCase().includes(name.toLowerCase()),
    );
    return piece && { board: piece.board!, x: piece.x, y: piece.y };
  }
  function find(name: string): string | undefined {
    const place = name === '' ? undefined : placeNamed(name);
    if (!place) return `No place or piece here is called “${name}”.`;
    // A screen reader hears nothing from behind a dialog.
    setTimeout(() => moveCursor(playing, place));
    return undefined;
  }
  return (
    <Ask
      title="Go to"
      label="A cell, a town or a piece"
      action="Go"
      longest={LIMITS.name}
      onAnswer={find}
      onClose={onClose}
    />
  );
}

function GameDialog({ controller, onClose }: DialogProps): VNode {
  const { table, seats, dialog } = controller;
  const [{ seat, turn, resigned, ending }, all] = [seats.scene.value, seatsOf(table)];
  const isIn = seats.acting.value !== undefined && !resigned.includes(seat!);
  function sit(each: Seat): void {
    onClose();
    seats.passTo(each);
  }
  function ask(question: 'end' | 'resign'): void {
    controller.past.leave();
    dialog.value = question;
  }
  return (
    <Dialog title={shownName(table.name)} onClose={onClose}>
      {table.about && <p class="tt-story user-text">{table.about}</p>}
      <p class="user-text">
        <strong>{turnName(table, turn)}</strong>
        <br />
        <small>Set-up: {table.setup}</small>
      </p>
      <ul class="tt-seats">
        {all.map(({ name }, each) => (
          <li key={each}>
            <Badge sides={all} seat={each} size={26} />
            <span class="user-text">
              <strong>{name}</strong>{' '}
              <small>
                {[each === seat ? 'you' : seats.port.playerAt?.(each), resigned.includes(each) && 'resigned']
                  .filter(Boolean)
                  .join(', ')}
              </small>
            </span>
            {seats.isShared && !ending && each !== seat && (
              <Button onClick={() => sit(each)}>
                Play<span class="unseen"> as {name}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button onClick={() => (dialog.value = 'find')}>Find a place</Button>
        {isIn && (
          <Button icon={Trophy} onClick={() => ask('end')}>
            End the game
          </Button>
        )}
        {isIn && seat !== refereeOf(table) && (
          <Button icon={Flag} onClick={() => ask('resign')}>
            Resign
          </Button>
        )}
      </div>
      <Luck controller={controller} />
    </Dialog>
  );
}

/** The key must also give what this device was told at the time. */
function Luck({ controller: { seats, past } }: Pick<Playing, 'controller'>): VNode {
  const [scene, book] = [seats.scene.value, past.book.value];
  const [checked, setChecked] = useState<ReturnType<typeof checkLuck>>();
  useEffect(() => setChecked(scene.ending ? checkLuck(scene, book.held) : undefined), [scene]);
  const also =
    checked && checked.rolls + checked.draws > 0
      ? `every die (${checked.rolls}) and every draw (${checked.draws}) again`
      : undefined;
  return (
    <DiceCheck
      seal={scene.game}
      opened={scene.ending && checked ? { key: scene.ending.key, fair: checked.fair, also } : undefined}
    />
  );
}

function MarksDialog({ controller: { seats, past }, onClose }: DialogProps): VNode {
  const scene = seats.scene.value;
  const lastOwn = scene.recent.filter(({ seat }) => seat === scene.seat).map(({ move }) => move + 1);
  const since = seats.port.history?.lastHere ?? (lastOwn.length > 0 ? Math.max(...lastOwn) : undefined);
  const stops: [string, string][] = [
    ...marksOf(scene)
      .map(({ move, type, text }): [string, string] => [
        String(move + 1),
        type === 'bookmark' ? `Bookmark: ${text}` : text,
      ])
      .toReversed(),
    ['0', 'The set-up'],
  ];
  const [stop, setStop] = useState(stops[0]![0]);
  function look(how: () => void): void {
    onClose();
    how();
  }
  return (
    <Dialog title="Turns and bookmarks" onClose={onClose}>
      <div class="tt-form">
        <Select label="Look back at" choices={stops} value={stop} onChange={setStop} />
        <Button look="primary" onClick={() => look(() => past.goTo(Number(stop)))}>
          Show
        </Button>
      </div>
      {since !== undefined && since < scene.moves && (
        <Button onClick={() => look(() => past.play(since))}>Play since I was last here</Button>
      )}
    </Dialog>
  );
}

function EndDialog({ controller, onClose }: DialogProps): VNode {
  const { table, seats } = controller;
  const [winners, setWinners] = useState<readonly Seat[]>([]);
  const decides = seats.isShared || table.sides.length === 1 || seats.acting.value === refereeOf(table);
  function end(): void {
    onClose();
    void controller.end(winners);
  }
  return (
    <Dialog title="End the game" onClose={onClose}>
      <div>
        {table.sides.map(({ name }, seat) => (
          <Switch
            key={seat}
            label={`${name} won`}
            on={winners.includes(seat)}
            onChange={(on) =>
              setWinners(
                [...table.sides.keys()].filter((each) => (each === seat ? on : winners.includes(each))),
              )
            }
          />
        ))}
      </div>
      <p class="soft">
        {!decides && 'The other sides must agree. '}Every secret is then shown, and so is the key that checks
        the dice. It cannot be taken back.
      </p>
      <Button look="primary" onClick={end}>
        <span class="user-text">
          {decides ? 'End it as' : 'Propose'} {resultName(table, winners)}
        </span>
      </Button>
    </Dialog>
  );
}
