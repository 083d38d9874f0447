import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import { inReach } from '../shell/reach.ts';
import { ask, findServer } from './api.ts';
import { unreached } from './transport.ts';
import './club.css';

type Answered<Answer> = {
  /** Undefined until it has come. Asking the same again leaves it standing meanwhile. */
  readonly answer: Answer | undefined;
  /** Why there is none, with a button to try again. */
  readonly fault: VNode | undefined;
  readonly askAgain: () => void;
};

/** The server's answer to a GET, which is made again when `news` changes. */
export function useAnswer<Answer>(route: string, news?: unknown): Answered<Answer> {
  const [state, setState] = useState<{ route?: string; answer?: Answer; why?: string }>({});
  const [tries, setTries] = useState(0);
  const askAgain = (): void => setTries((count) => count + 1);
  useLayoutEffect(() => {
    const outdated = new AbortController();
    addEventListener('online', askAgain, { signal: outdated.signal });
    void findServer()
      .then(async (server) => server && ((await inReach()) ? ask<Answer>('GET', route) : unreached()))
      .then(
        (answer) => answer && { answer },
        (error: unknown) => ({ why: sentence(messageOf(error)) }),
      )
      .then((came) => outdated.signal.aborted || setState({ route, ...came }));
    return () => outdated.abort();
  }, [route, news, tries]);

  const { answer, why } = state.route === route ? state : {};
  const fault = why ? (
    <div class="club-row" role="status">
      <p class="soft">{why}</p>
      <Button onClick={askAgain}>Try again</Button>
    </div>
  ) : undefined;
  return { answer, fault, askAgain };
}
