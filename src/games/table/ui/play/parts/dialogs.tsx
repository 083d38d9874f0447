import { Flag, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Seat } from '../../../../../core/contract.ts';
import { t } from '../../../../../core/language.ts';
import { sentences, withCommas } from '../../../../../core/words.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { shownName } from '../../../../../ui/designed/words.ts';
import { rich } from '../../../../../ui/rich.tsx';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../../ui/widgets/confirm.tsx';
import { Curtain } from '../../../../../ui/widgets/curtain.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { DiceCheck } from '../../../../../ui/widgets/dice-check.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { checkLuck } from '../../../rules/moves/luck.ts';
import { pointNamed } from '../../../rules/places.ts';
import { kindOf, marksOf, piecesOf } from '../../../rules/scene.ts';
import { LIMITS, type Place, refereeOf } from '../../../rules/table.ts';
import { resultPhrase } from '../../../rules/log/words.ts';
import { ChartView } from '../../board/chart.tsx';
import { seatsOf, turnName } from '../../words.ts';
import type { Playing } from '../dragging.ts';
import { moveCursor } from '../keys.ts';
import { Ask, DealDialog, type DialogProps, LabelDialog, PieceDialog } from './piece-dialogs.tsx';
import './dialogs.css';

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
    if (text === '') return t('Give it a name.');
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
          title={t('Bookmark')}
          label={t('Its name in the log')}
          action={t('Add')}
          longest={LIMITS.note}
          onAnswer={bookmark}
          onClose={props.onClose}
        />
      )}
      {dialog === 'resign' && (
        <Confirm
          title={t('Resign?')}
          text={t('Your side leaves the game for good.')}
          action={t('Resign')}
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
    if (!place) return t('No place or piece here is called “{name}”.', { name });
    // A screen reader hears nothing from behind a dialog.
    setTimeout(() => moveCursor(playing, place));
    return undefined;
  }
  return (
    <Ask
      title={t('Go to')}
      label={t('A cell, a town or a piece')}
      action={t('Go')}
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
        <small>{t('Set-up: {setup}', { setup: table.setup })}</small>
      </p>
      <ul class="tt-seats">
        {all.map(({ name }, each) => (
          <li key={each}>
            <Badge sides={all} seat={each} size={26} />
            <span class="user-text">
              <strong>{name}</strong>{' '}
              <small>
                {withCommas([
                  each === seat ? t('you') : seats.port.playerAt?.(each),
                  resigned.includes(each) && t('resigned'),
                ])}
              </small>
            </span>
            {seats.isShared && !ending && each !== seat && (
              <Button onClick={() => sit(each)}>
                {rich('Play<unseen> as {name}</unseen>', { name, unseen: <span class="unseen" /> })}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <Button onClick={() => (dialog.value = 'find')}>{t('Find a place')}</Button>
        {isIn && (
          <Button icon={Trophy} onClick={() => ask('end')}>
            {t('End the game')}
          </Button>
        )}
        {isIn && seat !== refereeOf(table) && (
          <Button icon={Flag} onClick={() => ask('resign')}>
            {t('Resign')}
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
  const checked = useMemo(() => scene.ending && checkLuck(scene, book.held), [scene]);
  const also =
    checked && checked.rolls + checked.draws > 0
      ? t('every die ({rolls}) and every draw ({draws}) again', {
          rolls: checked.rolls,
          draws: checked.draws,
        })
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
      .map((mark): [string, string] => [
        String(mark.move + 1),
        mark.type === 'bookmark'
          ? t('Bookmark: {text}', { text: mark.text })
          : turnName(scene.table, mark.turn),
      ])
      .toReversed(),
    ['0', t('The set-up')],
  ];
  const [stop, setStop] = useState(stops[0]![0]);
  function look(how: () => void): void {
    onClose();
    how();
  }
  return (
    <Dialog title={t('Turns and bookmarks')} onClose={onClose}>
      <div class="tt-form">
        <Select label={t('Look back at')} choices={stops} value={stop} onChange={setStop} />
        <Button look="primary" onClick={() => look(() => past.goTo(Number(stop)))}>
          {t('Show')}
        </Button>
      </div>
      {since !== undefined && since < scene.moves && (
        <Button onClick={() => look(() => past.play(since))}>{t('Play since I was last here')}</Button>
      )}
    </Dialog>
  );
}

function EndDialog({ controller, onClose }: DialogProps): VNode {
  const { table, seats } = controller;
  const [winners, setWinners] = useState<readonly Seat[]>([]);
  const result = resultPhrase(table, winners);
  const decides = seats.isShared || table.sides.length === 1 || seats.acting.value === refereeOf(table);
  function end(): void {
    onClose();
    void controller.end(winners);
  }
  return (
    <Dialog title={t('End the game')} onClose={onClose}>
      <div>
        {table.sides.map(({ name }, seat) => (
          <Switch
            key={seat}
            label={t('{name} won', { name })}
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
        {sentences(
          !decides && t('The other sides must agree.'),
          t('Every secret is then shown, and so is the key that checks the dice. It cannot be taken back.'),
        )}
      </p>
      <Button look="primary" onClick={end}>
        <span class="user-text">
          {decides ? t('End it as {result}', { result }) : t('Propose {result}', { result })}
        </span>
      </Button>
    </Dialog>
  );
}
