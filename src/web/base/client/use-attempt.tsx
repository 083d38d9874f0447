import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { sentence } from '../../../ui/words.ts';
import { delays } from './api.ts';

type Attempt = {
  readonly busy: boolean;
  /** Why the last attempt failed, or what holds this one up, to be shown beside what was pressed. */
  readonly fault: VNode | undefined;
  /** Does nothing while another is under way, so that a double click asks once. */
  readonly attempt: (work: () => Promise<unknown>) => void;
};

/** For a button that asks something of the server. */
export function useAttempt(): Attempt {
  const [{ busy, text }, setState] = useState<{ busy: boolean; text?: string }>({ busy: false });
  const underWay = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    underWay.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, text: sentence(messageOf(error)) });
    } finally {
      underWay.current = false;
    }
  }

  const delay = busy ? delays.value.at(-1) : undefined;
  const fault = text ? (
    <p class="fault user-text" role="alert">
      {text}
    </p>
  ) : (
    delay && (
      <p class="soft" role="status">
        {t('The server cannot take it yet. This page keeps trying, so please wait.')}
      </p>
    )
  );
  return { busy, fault, attempt: (work) => void (underWay.current || run(work)) };
}
