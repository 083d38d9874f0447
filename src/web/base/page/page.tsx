import { ArrowLeft, House, RotateCcw, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { HOME } from '../addresses.ts';
import { cameFromInside } from './router.ts';
import './page.css';

let ownTitle: string | undefined;
let marked = (title: string): string => title;

/** Says what the tab's title is, given the page's own, from now on. */
export function markTitle(mark: (title: string) => string): void {
  marked = mark;
  document.title = mark((ownTitle ??= document.title));
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = marked((ownTitle = title));
  }, [title]);
}

export function titled(page: string): string {
  return `${page} · Pastimery`;
}

/** An installed app has no Back button of the browser's. */
export function WayBack(): VNode {
  return cameFromInside() ? (
    <IconButton icon={ArrowLeft} label={t('Back')} onClick={() => history.back()} />
  ) : (
    <IconButton icon={House} label={t('Home')} href={HOME} />
  );
}

/** For a page's heading, which takes the focus. No page loads, so this is how a screen reader learns that it is somewhere new. */
export function useArrival(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return heading;
}

type PageProps = { readonly title: string; readonly action?: VNode; readonly children: ComponentChildren };

/** A page that is read rather than played. */
export function Page({ title, action, children }: PageProps): VNode {
  const heading = useArrival();
  useTitle(titled(title));
  return (
    <div class="page">
      <header class="page-top">
        <WayBack />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {action}
      </header>
      <main class="page-body">{children}</main>
    </div>
  );
}

export function Card({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

type ProblemProps = {
  readonly title: string;
  readonly cause: string;
  /** Whether another try may well work. */
  readonly passing?: boolean;
};

export function Problem({ title, cause, passing }: ProblemProps): VNode {
  return (
    <Page title={title}>
      <section class="card centred failure">
        <TriangleAlert size={44} />
        <p role="alert">{cause}</p>
        <div class="buttons">
          {passing && (
            <Button icon={RotateCcw} look="primary" onClick={() => location.reload()}>
              {t('Try again')}
            </Button>
          )}
          <Button icon={House} look={passing ? 'plain' : 'primary'} href={HOME}>
            {t('Go to the games')}
          </Button>
        </div>
      </section>
    </Page>
  );
}
