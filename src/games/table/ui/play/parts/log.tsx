import { BookmarkPlus, History, ListTree, Lock, SendHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { watchSize } from '../../../../../ui/cleanup.ts';
import type { ChatLine } from '../../../../../ui/contract.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { dateAndTime, sentence } from '../../../../../ui/words.ts';
import type { Line } from '../../../rules/scene.ts';
import { lineText } from '../../shown.ts';
import { seatsOf } from '../../words.ts';
import type { Playing } from '../dragging.ts';
import { PAGE } from '../log-book.ts';
import './log.css';

/** The page holds the lines of about so many moves, however long the log is. */
const SHOWN = PAGE;
/** In pixels: a list that is scrolled this near to its end stays there. */
const NEAR_END = 40;

/** The first of the moves that are shown round one. It changes in steps, so that the list seldom shifts. */
function firstRound(move: number): number {
  return Math.max(0, (Math.floor(move / (SHOWN / 2)) - 1) * (SHOWN / 2));
}

/** While the log is out of sight, the page's own button counts what is said, and speaks it. */
function useChat({ controller: { seats, room } }: Playing): readonly ChatLine[] {
  const [chat, setChat] = useState<readonly ChatLine[]>([]);
  useLayoutEffect(() => {
    let heard: number | undefined;
    return seats.port.chat?.watch((lines) => {
      const last = lines.at(-1);
      if (last && last.number > (heard ?? Infinity)) room.announce(`${last.name}: ${last.text}`);
      heard = last?.number ?? -1;
      setChat(lines);
    });
  }, []);
  return chat;
}

export function Log(playing: Playing): VNode {
  const { seats, past, table, dialog, canAct } = playing.controller;
  const [{ moves }, book, moment] = [seats.scene.value, past.book.value, past.moment.value];
  const chat = useChat(playing);
  /** Where the reader has leafed to, until they look at another moment. */
  const [leafed, setLeafed] = useState<{ from: number; anchor: number; moment: typeof moment }>();
  const [hasFailed, setFailed] = useState(false);
  const leaf = leafed?.moment === moment ? leafed : undefined;
  const from = leaf?.from ?? firstRound(moment ? Math.min(moment.scene.moves + SHOWN / 4, moves) : moves);
  const to = Math.min(moves, from + SHOWN);
  const load = (): void =>
    void book.load(from, to).then(
      () => setFailed(false),
      () => setFailed(true),
    );
  useLayoutEffect(load, [book, from, to]);

  const version = book.version.value;
  const sides = useMemo(() => seatsOf(table), []);
  const said = chat.filter(({ after }) => after >= from && (after < to || to === moves));
  // What was said after so many moves comes before the line of the next.
  const order = (entry: Line | ChatLine): number => ('after' in entry ? entry.after - 0.5 : entry.move);
  const entries = [...book.between(from, to), ...said].toSorted((a, b) => order(a) - order(b));

  const list = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    const scroller = list.current!;
    const lines = [...scroller.querySelectorAll<HTMLElement>('[data-move]')];
    const wanted = leaf?.anchor ?? moment?.line?.move;
    const line =
      wanted === undefined ? undefined : lines.find(({ dataset }) => Number(dataset.move) >= wanted);
    if (line) scroller.scrollTop = line.offsetTop - (scroller.clientHeight - line.offsetHeight) / 2;
    isAtEnd.current = !moment && !leaf;
  }, [leaf, moment, leaf || moment ? entries[0] : undefined]);
  function keepAtEnd(): void {
    if (isAtEnd.current) list.current!.scrollTop = list.current!.scrollHeight;
  }
  useLayoutEffect(keepAtEnd, [version, chat, moment, leaf]);
  // The shelves above it grow and shrink.
  useLayoutEffect(() => watchSize(list.current!, keepAtEnd), []);

  const turnTo = (first: number, anchor: number): void =>
    setLeafed(!moment && first + SHOWN > moves ? undefined : { from: first, anchor, moment });
  const entry = (each: Line | ChatLine): VNode =>
    'after' in each ? (
      <li key={`said ${each.number}`} class="tt-said" title={dateAndTime(each.at)}>
        <strong dir="auto">{each.name}</strong> <bdi>{each.text}</bdi>
      </li>
    ) : (
      <li key={each.move} data-move={each.move} data-type={each.type}>
        <button
          type="button"
          tabIndex={-1}
          aria-current={each.move === moment?.line?.move}
          onClick={() => past.goTo(each.move + 1)}
        >
          <Badge sides={sides} seat={each.seat} size={14} />
          {book.takenBack.has(each.move) ? (
            <s>
              {lineText(table, each)}
              <span class="unseen"> {t('Taken back.')}</span>
            </s>
          ) : (
            <span>{lineText(table, each)}</span>
          )}
          {each.secret && <Lock size={14} role="img" aria-label={t('The others were told less.')} />}
        </button>
      </li>
    );

  return (
    <div class="tt-log" role="group" aria-label={t('Log')}>
      <div class="tt-log-tools">
        <h2>{t('Log')}</h2>
        <IconButton
          icon={History}
          label={t('Step back')}
          disabled={moves === 0}
          onClick={() => past.step(-1)}
        />
        <IconButton
          icon={ListTree}
          label={t('Turns and bookmarks')}
          onClick={() => (dialog.value = 'marks')}
        />
        {seats.acting.value !== undefined && (
          <IconButton
            icon={BookmarkPlus}
            label={t('Add a bookmark')}
            disabled={!canAct.value}
            onClick={() => (dialog.value = 'bookmark')}
          />
        )}
      </div>
      <div
        ref={list}
        class="tt-lines user-text"
        role="group"
        aria-label={t('Lines of the log')}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
          (isAtEnd.current = !moment && !leaf && scrollHeight - scrollTop - clientHeight < NEAR_END)
        }
      >
        {from > 0 && (
          <Button repeats onClick={() => turnTo(Math.max(0, from - 0.8 * SHOWN), from)}>
            {t('Earlier')}
          </Button>
        )}
        {hasFailed && (
          <p class="fault">
            {t('Some of the log could not be fetched.')} <Button onClick={load}>{t('Try again')}</Button>
          </p>
        )}
        {moves === 0 && said.length === 0 && (
          <p class="tt-blurb">{table.about || t('Nothing has happened yet.')}</p>
        )}
        <ol>{entries.map(entry)}</ol>
        {to < moves && (
          <Button repeats onClick={() => turnTo(from + 0.8 * SHOWN, to)}>
            {t('Later')}
          </Button>
        )}
      </div>
      {seats.port.chat?.say && <Say {...playing} />}
    </div>
  );
}

function Say({ controller: { seats, messages } }: Playing): VNode {
  const [text, setText] = useState('');
  async function say(): Promise<void> {
    if (text.trim() === '') return;
    setText('');
    const refusal = await seats.port.chat!.say!(text);
    if (refusal === undefined) return;
    setText((typed) => typed || text);
    messages.say({ text: sentence(refusal), kind: 'passing' });
  }
  function submit(event: Event): void {
    event.preventDefault();
    void say();
  }
  return (
    <form class="tt-say field" onSubmit={submit}>
      <input
        type="text"
        aria-label={t('Say something')}
        placeholder={t('Say something')}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <IconButton icon={SendHorizontal} label={t('Say it')} onClick={() => void say()} />
    </form>
  );
}
