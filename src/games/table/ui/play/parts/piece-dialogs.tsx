import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import type { Input } from '../../../rules/input.ts';
import { refuse } from '../../../rules/moves/refuse.ts';
import { kindOf } from '../../../rules/scene.ts';
import { LIMITS } from '../../../rules/table.ts';
import { Counter } from '../../board/counter.tsx';
import { isCard, lookOf } from '../../board/looks.ts';
import { pieceCountWords, pieceWords, seatsOf, whereWords } from '../../words.ts';
import { actionsOf } from '../actions.ts';
import type { Playing } from '../dragging.ts';

export type DialogProps = Playing & { readonly onClose: () => void };

const MOST_DEALT = 20;
const PUTTING = {
  top: (pile: string) => t('{pile}: on top of it', { pile }),
  bottom: (pile: string) => t('{pile}: under it', { pile }),
  shuffled: (pile: string) => t('{pile}: shuffled into it', { pile }),
};

/** All that can be done to the selection, with the top piece large enough to read. */
export function PieceDialog({ controller, onClose }: DialogProps): VNode | null {
  const { table, counters, layout } = controller;
  const scene = controller.scene.value;
  const selected = controller.selected.value;
  const [top, actions] = [selected.at(-1), actionsOf(controller)];
  const [way, setWay] = useState('0');
  useLayoutEffect(() => (top ? undefined : onClose()), [top]);
  if (!top || !actions) return null;
  const [kind, { look }] = [kindOf(scene, top.kind), layout.shown(top)];
  const handling = { pieces: selected.map(({ id }) => id), seen: scene.moves };
  const allows = (input: Input): boolean => controller.canAct.value && refuse(scene, input) === undefined;
  function sendAway(input: Input): void {
    controller.hold(undefined);
    void controller.send(input);
  }
  const sent = (label: string, input: Input): [string, () => void][] =>
    allows(input) ? [[label, () => sendAway(input)]] : [];

  const ways: [string, () => void][] = [
    ...seatsOf(table).flatMap(({ name }, hand) =>
      top.board === null && top.keeper === hand
        ? []
        : sent(hand === scene.seat ? t('Your hand') : t('{side}’s hand', { side: name }), {
            type: 'take',
            ...handling,
            hand,
          }),
    ),
    ...table.boards.flatMap((board): [string, () => void][] =>
      board.id === top.board
        ? []
        : [[board.name, () => void controller.put({ pieces: handling.pieces }, { board })]],
    ),
    ...table.piles.flatMap(({ id, name, type }) =>
      (type === 'cup' ? (['shuffled'] as const) : (['top', 'bottom', 'shuffled'] as const)).flatMap((to) =>
        sent(type === 'cup' ? name : PUTTING[to](name), {
          type: 'put',
          ...handling,
          pile: id,
          to,
        }),
      ),
    ),
  ];
  function finish(run: () => void): void {
    onClose();
    run();
  }
  const toggle = (
    key: string | number,
    name: string,
    face: typeof look,
    isOn: boolean,
    input: Input,
  ): VNode => (
    <button
      key={key}
      type="button"
      class="button plain"
      aria-pressed={isOn}
      aria-disabled={!allows(input)}
      onClick={() => void controller.send(input)}
    >
      <Counter counters={counters} look={face} size={26} /> {name}
    </button>
  );

  return (
    <Dialog title={selected.length > 1 ? pieceCountWords(selected.length) : kind.name} onClose={onClose}>
      <div class="tt-portrait">
        <Counter counters={counters} look={look} size={isCard(look) ? 220 : 84} />
        <p class="user-text">
          {pieceWords(scene, top)} <small>{whereWords(scene, top)}</small>
          {look.face.text && <span class="unseen">{look.face.text}</span>}
        </p>
      </div>
      {controller.canAct.value && (
        <>
          <div class="tt-actions">
            {Object.values(actions)
              .filter(({ possible }) => possible)
              .map(({ label, icon, run }) => (
                <Button key={label} icon={icon} onClick={() => finish(run)}>
                  {label}
                </Button>
              ))}
          </div>
          {kind.faces.length > 2 && (
            <div class="tt-actions" role="group" aria-label={t('Sides', undefined, 'of a piece')}>
              {kind.faces.map((face, at) =>
                toggle(
                  at,
                  t('Side {number}', { number: at + 1 }, 'of a piece'),
                  lookOf(face, kind),
                  top.face === at,
                  {
                    type: 'flip',
                    ...handling,
                    face: at,
                  },
                ),
              )}
            </div>
          )}
          {table.markers.length > 0 && (
            <div class="tt-actions" role="group" aria-label={t('Markers')}>
              {table.markers.map(({ id, name, face }) => {
                const isWorn = selected.every(({ markers }) => markers?.includes(id));
                return toggle(id, name, lookOf(face, { width: 16, height: 16 }), isWorn, {
                  type: 'mark',
                  ...handling,
                  marker: id,
                  on: !isWorn,
                });
              })}
            </div>
          )}
          {ways.length > 0 && (
            <div class="tt-form">
              <Select
                label={t('Send to')}
                choices={ways.map(([name], at) => [String(at), name])}
                value={way}
                onChange={setWay}
              />
              <Button onClick={() => finish((ways[Number(way)] ?? ways[0]!)[1])}>{t('Send')}</Button>
            </div>
          )}
        </>
      )}
    </Dialog>
  );
}

type AskProps = {
  readonly title: string;
  readonly label: string;
  readonly action: string;
  readonly initially?: string | undefined;
  readonly longest: number;
  /** Returns what is wrong with the answer, if it will not do. */
  readonly onAnswer: (text: string) => string | undefined;
  readonly onClose: () => void;
};

/** Asks for a line of text. */
export function Ask({ title, label, action, initially = '', longest, onAnswer, onClose }: AskProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  // After the dialog has taken the focus for itself.
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);
  function answer(): void {
    const wrong = onAnswer(field.current!.value.trim());
    if (wrong === undefined) onClose();
    else setFault(wrong);
  }
  function submit(event: Event): void {
    event.preventDefault();
    answer();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="tt-form" onSubmit={submit}>
        <label class="field">
          {label}
          <input ref={field} type="text" autocomplete="off" maxLength={longest} defaultValue={initially} />
        </label>
        <Button look="primary" onClick={answer}>
          {action}
        </Button>
      </form>
      {fault && (
        <p class="fault user-text" role="alert">
          {fault}
        </p>
      )}
    </Dialog>
  );
}

export function LabelDialog({ controller, onClose }: DialogProps): VNode {
  const selected = controller.selected.value;
  function label(text: string): undefined {
    if (selected.length === 0) controller.refuse('no-such-piece');
    else void controller.send({ type: 'label', pieces: selected.map(({ id }) => id), text });
  }
  return (
    <Ask
      title={t('Label')}
      label={t('Words on the piece')}
      action={t('Done')}
      initially={selected.at(-1)?.label}
      longest={LIMITS.label}
      onAnswer={label}
      onClose={onClose}
    />
  );
}

export function DealDialog({ controller, onClose }: DialogProps): VNode | null {
  const [{ table }, held, scene] = [controller, controller.held.value, controller.scene.value];
  const at = table.piles.findIndex(({ id }) => held && 'pile' in held && held.pile === id);
  const [count, setCount] = useState('1');
  const [whom, setWhom] = useState('each');
  const pile = table.piles[at];
  if (!pile) return null;
  const playing = [...table.sides.keys()].filter((side) => !scene.resigned.includes(side));
  const hands = whom === 'each' ? playing : [Number(whom)];
  const isShort = hands.length * Number(count) > scene.piles[at]!;
  function close(): void {
    onClose();
    controller.hold(undefined);
  }
  async function deal(): Promise<void> {
    close();
    for (const hand of hands)
      if (!(await controller.send({ type: 'draw', pile: pile!.id, count: Number(count), to: { hand } })))
        return;
  }
  return (
    <Dialog title={t('Deal from {name}', { name: pile.name })} onClose={close}>
      <Select
        label={t('How many')}
        choices={Array.from({ length: MOST_DEALT }, (_, less) => [String(less + 1), less + 1])}
        value={count}
        onChange={setCount}
      />
      <Select
        label={t('To')}
        choices={[
          ['each', t('Each side')],
          ...seatsOf(table).map(({ name }, seat) => [String(seat), name] as const),
        ]}
        value={whom}
        onChange={setWhom}
      />
      {isShort && <p class="fault">{t('It holds only {count}.', { count: scene.piles[at] })}</p>}
      <Button look="primary" disabled={isShort} onClick={() => void deal()}>
        {t('Deal')}
      </Button>
    </Dialog>
  );
}
