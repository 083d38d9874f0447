// What the host's lists share.
import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { decimal } from '../../core/words.ts';
import { PAGE } from '../../protocol/host.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { SearchField } from '../base/client/search-field.tsx';
import { useAnswer } from '../base/client/use-answer.tsx';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';

export function sizeOf(bytes: number): string {
  if (bytes >= 2 ** 30) return t('{size} GB', { size: decimal(bytes / 2 ** 30, 1) });
  if (bytes >= 2 ** 20) return t('{size} MB', { size: decimal(bytes / 2 ** 20, 1) });
  return t('{size} KB', { size: decimal(Math.ceil(bytes / 1024)) });
}

/** Something that a host does. `done` is said afterwards, and with a `question` they are asked first. */
export type Deed = {
  readonly work: () => Promise<unknown>;
  readonly done?: string;
  readonly question?: { readonly title: string; readonly text: string; readonly action: string };
};

export type Doing = { readonly act: (deed: Deed) => void; readonly dialog: VNode | undefined };

/** `refresh` is called after a failure too, as another host may have got there first. */
export function useDeeds(refresh: () => void): Doing {
  const [asked, setAsked] = useState<Deed>();

  async function perform({ work, done }: Deed): Promise<void> {
    try {
      await longWork(t('Working…'), work);
      if (done) notify(done);
    } catch (error) {
      notifyFault(t('That did not work'), error);
    }
    refresh();
  }

  return {
    act: (deed) => (deed.question ? setAsked(deed) : void perform(deed)),
    dialog: asked?.question && (
      <Confirm
        {...asked.question}
        onConfirm={() => void perform(asked)}
        onClose={() => setAsked(undefined)}
      />
    ),
  };
}

type Listing<Answer> = {
  /** The last that came, which stays until the next has. */
  readonly answer: Answer | undefined;
  readonly search: VNode;
  readonly isSearching: boolean;
  /** Why the list could not be fetched, or else the way to its other pages. */
  readonly foot: VNode;
  readonly askAgain: () => void;
};

export function useListing<Answer extends { readonly more: boolean }>(
  route: string,
  hint: string,
  order?: string,
): Listing<Answer> {
  const [{ search, skip }, setPlace] = useState({ search: '', skip: 0 });
  const query = new URLSearchParams({ search, skip: String(skip), ...(order && { order }) });
  const { answer: latest, fault, askAgain } = useAnswer<Answer>(`${route}?${query.toString()}`);
  const kept = useRef(latest);
  const answer = (kept.current = latest ?? kept.current);
  useLayoutEffect(() => setPlace((place) => (place.skip === 0 ? place : { ...place, skip: 0 })), [order]);

  function turn(pages: number): void {
    setPlace({ search, skip: Math.max(0, skip + pages * PAGE) });
    scrollTo(0, 0);
  }

  return {
    answer,
    askAgain,
    isSearching: search !== '' || skip > 0,
    search: <SearchField hint={hint} onSearch={(text) => setPlace({ search: text, skip: 0 })} />,
    foot: fault ?? (
      <div class="buttons filling" hidden={skip === 0 && !answer?.more}>
        <Button icon={ChevronUp} disabled={skip === 0} onClick={() => turn(-1)}>
          {t('Previous page')}
        </Button>
        <Button icon={ChevronDown} disabled={!answer?.more} onClick={() => turn(1)}>
          {t('Next page')}
        </Button>
      </div>
    ),
  };
}

type RowProps = {
  readonly before?: ComponentChildren;
  readonly title: ComponentChildren;
  readonly notes: readonly ComponentChildren[];
  readonly children?: ComponentChildren;
};

export function Row({ before, title, notes, children }: RowProps): VNode {
  return (
    <li>
      {before}
      <p class="user-text">
        <strong>{title}</strong>
        {notes.map((note, index) => note && <small key={index}> {note}</small>)}
      </p>
      {children}
    </li>
  );
}

export function Rows({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <ul class="host-rows" aria-label={label}>
      {children}
    </ul>
  );
}
