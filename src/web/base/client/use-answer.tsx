import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { sentence } from '../../../ui/words.ts';
import { isHostReachable } from '../host.ts';
import { ask, findServer } from './api.ts';
import { failUnreachable } from './transport.ts';
import './club.css';

type Came<Answer> = { readonly answer?: Answer; readonly why?: string };

type Answered<Answer> = {
  /** Undefined until it has come. Asking the same again leaves it standing meanwhile. */
  readonly answer: Answer | undefined;
  /** Why there is none, with a button to try again. */
  readonly fault: VNode | undefined;
  readonly askAgain: () => void;
};

/** The server's answer to a GET, which is made again when `news` changes. */
export function useAnswer<Answer>(route: string, news?: unknown): Answered<Answer> {
  const [state, setState] = useState<Came<Answer> & { route?: string }>({});
  const [tries, setTries] = useState(0);
  const askAgain = (): void => setTries((count) => count + 1);
  // One at a time for a route: a busy server must not be sent a pile of the same question, nor its late answers be dropped.
  const queue = useMemo(() => ({ last: Promise.resolve() }), [route]);
  const current = useRef(route);
  current.current = route;
  useLayoutEffect(() => {
    const outdated = new AbortController();
    addEventListener('online', askAgain, { signal: outdated.signal });
    const askNow = async (): Promise<void> => {
      if (outdated.signal.aborted) return;
      const came = await answerTo<Answer>(route);
      if (current.current === route) setState({ route, ...came });
    };
    queue.last = queue.last.then(askNow);
    return () => outdated.abort();
  }, [route, news, tries]);

  const { answer, why } = state.route === route ? state : {};
  const fault = why ? (
    <div class="club-row" role="status">
      <p class="soft">{why}</p>
      <Button onClick={askAgain}>{t('Try again')}</Button>
    </div>
  ) : undefined;
  return { answer, fault, askAgain };
}

async function answerTo<Answer>(route: string): Promise<Came<Answer>> {
  try {
    if (!(await findServer())) return {};
    return { answer: (await isHostReachable()) ? await ask<Answer>('GET', route) : failUnreachable() };
  } catch (error) {
    return { why: sentence(messageOf(error)) };
  }
}
