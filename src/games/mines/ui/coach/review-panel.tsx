import { ChevronLeft, ChevronRight, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { rich } from '../../../../ui/rich.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import type { Review } from '../../solver/coach/report.ts';
import { Glyphs } from './glyphs.ts';
import type { Walkthrough } from './walkthrough.ts';
import { countOf } from './words.ts';
import './review.css';

type Props = { readonly walkthrough: Walkthrough };

export function ReviewPanel({ walkthrough, onClose }: Props & { onClose: () => void }): VNode {
  const { review, page, nextGuess } = walkthrough;
  const { click, step, title, text, unseen } = page.value;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const hasProof = click === review.clicks.length && review.missed.length > 0;
  const proofWords = step === 0 ? t('Why?') : step < review.missed.length ? t('Go on') : t('Back');

  return (
    <section ref={panel} aria-label={t('Review')} aria-describedby="review-page" tabIndex={-1}>
      <div id="review-page" class="review-page" tabIndex={0} aria-live="polite" aria-atomic="true">
        <h2>{title}</h2>
        <p>
          {text} <span class="unseen">{unseen}</span>
        </p>
        {click === 0 && <Tally review={review} />}
      </div>
      <Timeline walkthrough={walkthrough} />
      <div class="review-buttons">
        {hasProof && (
          <Button look="primary" repeats onClick={() => walkthrough.explainMore()}>
            {proofWords}
          </Button>
        )}
        <Button disabled={click === 0} onClick={() => walkthrough.goTo(0)}>
          {t('Overview')}
        </Button>
        <Button repeats disabled={nextGuess === undefined} onClick={() => walkthrough.goTo(nextGuess ?? 0)}>
          {t('Next guess')}
        </Button>
      </div>
      <IconButton icon={X} label={t('Close the review')} onClick={onClose} />
    </section>
  );
}

const VERDICTS = ['certain', 'forced', 'needless'] as const;

/** The counts, beside the badges that the board wears. */
function Tally({ review }: { review: Review }): VNode {
  return (
    <ul class="review-tally">
      {VERDICTS.map((verdict) => (
        <li key={verdict}>
          <Badge verdict={verdict} />
          <span>{tallyOf(verdict, countOf(review, verdict))}</span>
        </li>
      ))}
    </ul>
  );
}

function tallyOf(verdict: (typeof VERDICTS)[number], count: number): VNode {
  const values = { count, b: <strong /> };
  if (verdict === 'certain') return rich('<b>{count}</b> certain', values);
  return verdict === 'forced'
    ? rich('<b>{count}</b> forced', values)
    : rich('<b>{count}</b> needless', values);
}

function Badge({ verdict }: { verdict: (typeof VERDICTS)[number] }): VNode {
  const host = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const glyphs = new Glyphs(96, host.current!);
    host.current!.replaceChildren(glyphs.mark(verdict, false));
  }, [verdict]);
  return <span ref={host} class={`review-badge ${verdict}`} dir="ltr" aria-hidden="true" />;
}

/** The guesses of a long game share this many places along the slider. */
const PLACES = 100;

function Timeline({ walkthrough }: Props): VNode {
  const { clicks } = walkthrough.review;
  const { click, title } = walkthrough.page.value;
  const guesses = useMemo(() => {
    const places = new Map<number, string>();
    for (const [index, { verdict }] of clicks.entries()) {
      const place = Math.round((PLACES * (index + 1)) / clicks.length);
      if (verdict === 'needless' || (verdict === 'forced' && !places.has(place))) places.set(place, verdict);
    }
    return [...places].map(([place, verdict]) => (
      <i key={place} class={verdict} style={{ left: `${(100 * place) / PLACES}%` }} />
    ));
  }, [clicks]);

  return (
    <div class="review-timeline" dir="ltr">
      <IconButton
        icon={ChevronLeft}
        label={t('Previous click')}
        disabled={click === 0}
        onClick={() => walkthrough.goTo(click - 1)}
      />
      <div>
        <span aria-hidden="true">{guesses}</span>
        <input
          type="range"
          aria-label={t('Click')}
          aria-valuetext={title}
          max={clicks.length}
          value={click}
          onInput={({ currentTarget }) => walkthrough.goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <IconButton
        icon={ChevronRight}
        label={t('Next click')}
        disabled={click === clicks.length}
        onClick={() => walkthrough.goTo(click + 1)}
      />
    </div>
  );
}
