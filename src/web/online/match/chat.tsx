import { Flag, MessageCircle, SendHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CHAT, type SaidLine } from '../../../protocol/matches.ts';
import { IconButton } from '../../../ui/widgets/button.tsx';
import { dateAndTime, sentence } from '../../../ui/words.ts';
import { profile } from '../../base/client/profile.ts';
import { announce } from '../../base/page/notify.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import type { MatchContext } from './match-context.ts';
import { t, locale } from '../../../core/language.ts';
import { club } from '../../base/host.ts';
import { PlayerName } from '../../base/page/player-name.tsx';
import { nameToReport, ReportDialog } from '../../reports/report.tsx';
import './chat.css';
import { seatName } from '../words.ts';

/** The number of the last line read in each of the latest matches. The 1 is the format version. */
const READ_KEY = 'pastimery.chat-read.1';
const MOST_REMEMBERED = 50;
/** Within this many pixels of the end, the list follows new lines. */
const NEAR_THE_END = 60;

function allRead(): Map<string, number> {
  return (
    quietly(() => new Map<string, number>(JSON.parse(localStorage.getItem(READ_KEY) ?? '[]'))) ?? new Map()
  );
}

function noteRead(code: string, lines: readonly SaidLine[]): void {
  const number = lines.at(-1)?.number;
  if (number === undefined) return;
  const others = [...allRead()].filter(([other]) => other !== code);
  quietly(() =>
    localStorage.setItem(READ_KEY, JSON.stringify([...others, [code, number]].slice(-MOST_REMEMBERED))),
  );
}

function isOwn({ you }: MatchContext, { name, seat }: SaidLine): boolean {
  return seat === you && name === profile.value?.name;
}

/** It counts the lines that have not been read, unless the game's own view is showing them. */
export function ChatButton({
  context,
  isOpen,
  onClick,
}: {
  context: MatchContext;
  isOpen: boolean;
  onClick: () => void;
}): VNode {
  const { remote, match } = context;
  const [lines, isShown] = [remote.chat.value, isOpen || remote.viewsOfChat.value > 0];
  useLayoutEffect(() => {
    if (isShown) noteRead(match.code, lines);
  }, [lines, isShown]);
  const read = isShown ? Infinity : (allRead().get(match.code) ?? 0);
  const unread = lines.filter((line) => line.number > read && line.text && !isOwn(context, line));
  const latest = unread.at(-1);
  useEffect(() => latest && announce(`${latest.name}: ${latest.text}`), [latest?.number]);
  return (
    <span class="chat-button">
      <IconButton
        icon={MessageCircle}
        label={latest ? t('Chat: {count} unread', { count: unread.length }) : t('Chat')}
        onClick={onClick}
      />
      {latest && <b aria-hidden="true">{unread.length > 9 ? '9+' : unread.length}</b>}
    </span>
  );
}

export function Chat({ context, focused }: { context: MatchContext; focused?: boolean }): VNode {
  const { remote, match } = context;
  const lines = remote.chat.value;
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const [reporting, setReporting] = useState<SaidLine>();
  // After the dialog round it has opened, since it has no height until then.
  useEffect(() => {
    if (isFollowing.current) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [lines]);
  useLayoutEffect(() => noteRead(match.code, lines), [lines]);
  return (
    <div class="chat">
      <div
        ref={list}
        role="log"
        aria-label={t('What has been said')}
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {lines.map((line) => (
          <Line
            key={line.number}
            line={inOwnWords(line, match)}
            own={isOwn(context, line)}
            onReport={setReporting}
          />
        ))}
        {lines.length === 0 && <p class="soft">{t('Nothing has been said yet.')}</p>}
      </div>
      {remote.maySpeak && (
        <Say context={context} focused={focused} onSaid={() => (isFollowing.current = true)} />
      )}
      <small>
        {remote.maySpeak
          ? t('Anyone who watches the match can read this.')
          : club.value?.chat === false
            ? t('The host has switched chat off.')
            : t('Only players and the host can write here.')}
      </small>
      {reporting && (
        <ReportDialog
          things={[
            [
              { kind: 'message', match: match.code, number: reporting.number },
              t('This message from {name}', { name: reporting.name }),
            ],
            nameToReport(reporting.name),
          ]}
          onClose={() => setReporting(undefined)}
        />
      )}
    </div>
  );
}

/** The server says in English that someone has taken a seat. */
function inOwnWords(line: SaidLine, { places }: MatchContext['match']): SaidLine {
  const place = places[line.seat ?? -1];
  return line.joined && line.text && place
    ? { ...line, text: t('Joined as {seat}.', { seat: seatName(place, line.seat!) }) }
    : line;
}

function whenOf(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(locale, isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}

type LineProps = { line: SaidLine; own: boolean; onReport: (line: SaidLine) => void };

function Line({ line, own, onReport }: LineProps): VNode {
  const { name, text, at } = line;
  return (
    <div class={own ? 'line own' : 'line'}>
      <p class="user-text">
        <small>
          <strong>
            <PlayerName name={name} />
          </strong>{' '}
          <time title={dateAndTime(at)}>{whenOf(at)}</time>
        </small>{' '}
        {text ? <bdi>{text}</bdi> : <em class="soft">{t('The host has removed this message.')}</em>}
      </p>
      {!own && text && (
        <IconButton
          icon={Flag}
          label={t('Report this message from {name}', { name })}
          onClick={() => onReport(line)}
        />
      )}
    </div>
  );
}

type SayProps = { context: MatchContext; focused: boolean | undefined; onSaid: () => void };

function Say({ context: { remote }, focused, onSaid }: SayProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    // A phone's keyboard would cover what there is to read.
    if (focused && !matchMedia('(pointer: coarse)').matches) field.current?.focus();
  }, []);

  async function say(input: HTMLInputElement): Promise<void> {
    const text = input.value;
    if (text.trim() === '') return;
    input.value = '';
    onSaid();
    const refusal = await remote.say(text);
    setFault(refusal && sentence(refusal));
    if (refusal !== undefined) input.value ||= text;
  }

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void say(field.current!);
        }}
      >
        <label class="field">
          <span class="unseen">{t('Your message')}</span>
          <input
            ref={field}
            maxLength={CHAT.longest}
            placeholder={t('Say something')}
            autocomplete="off"
            enterkeyhint="send"
          />
        </label>
        <button class="button primary icon" type="submit" aria-label={t('Send')} title={t('Send')}>
          <SendHorizontal size={20} />
        </button>
      </form>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
