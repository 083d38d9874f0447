import { CircleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { wordsFor } from '../../../../ui/cards/words/rules.ts';
import type { Draft, DraftChange, Finding } from '../../../../ui/designer.ts';
import type { Extent } from '../../../../ui/viewport/camera.ts';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { dealsIn, NO_DEALS, type Report } from '../../solver/playtest.ts';
import { DealPicture } from '../gallery.tsx';
import { FormField } from './controls.tsx';
import { type Design, designIn } from './draft.ts';
import { sectionsOf } from './sections.ts';
import './designer.css';

type Props = {
  readonly draft: Draft;
  readonly findings: readonly Finding[];
  readonly report: Report | undefined;
  readonly commit: (change: DraftChange, run?: string) => void;
};

export function RulesDesigner({ draft, findings, report = NO_DEALS, commit }: Props): VNode {
  const design = useMemo(() => designIn(draft), [draft]);
  const sections = useMemo(() => sectionsOf(design), [design]);
  const [title, setTitle] = useState(sections[0]!.title);
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => form.current?.scrollTo(0, 0), [title]);
  const faultsAt = (path: string): string[] =>
    findings.filter(({ keys }) => keys?.includes(path)).map(({ text }) => text);

  const tabs = sections.map(({ title: name, fields }): [string, VNode] => [
    name,
    <>
      {name}
      {fields.some(({ path }) => faultsAt(path).length > 0) && (
        <CircleAlert size={16} role="img" aria-label={t('has a fault')} />
      )}
    </>,
  ]);
  return (
    <div class="rules-designer reads">
      <div class="rules-result">
        <Layout design={design} />
        <Verdicts report={report} />
      </div>
      <div class="rules-form">
        <Choice label={t('Part of the rules')} choices={tabs} value={title} onChange={setTitle} />
        <div ref={form} class="rule-fields">
          {sections
            .find((section) => section.title === title)!
            .fields.map((field) => (
              <FormField
                key={field.path}
                field={field}
                faults={faultsAt(field.path)}
                commit={(change) => commit(change, field.kind === 'text' ? field.path : undefined)}
              />
            ))}
          {title === sections.at(-1)!.title && <InWords design={design} />}
        </div>
      </div>
    </div>
  );
}

/** A table lower than this is laid out for a phone on its side. */
const LEAST_HEIGHT = 450;

/** A deal, on a table of the shape of the room that there is. */
function Layout({ design }: { design: Design }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Extent>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const scale = Math.max(1, LEAST_HEIGHT / height);
      if (width > 0 && height > 0) setSize({ width: width * scale, height: height * scale });
    });
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="rules-layout" dir="ltr">
      {size && <DealPicture rules={design} size={size} label={t('A deal under these rules')} />}
    </div>
  );
}

const VERDICTS = [
  ['solved', (count: number) => t('{count} won', { count })],
  ['undecided', (count: number) => t('{count} undecided', { count })],
  ['impossible', (count: number) => t('{count} cannot be won', { count })],
] as const;

function Verdicts({ report }: { report: Report }): VNode {
  return (
    <div class="deal-verdicts" role="group" aria-label={t('Deals tried')}>
      <div>
        {VERDICTS.map(([kind]) => (
          <i key={kind} class={kind} style={{ width: `${(100 * report[kind]) / (dealsIn(report) || 1)}%` }} />
        ))}
      </div>
      <p>
        {VERDICTS.map(([kind, words]) => (
          <span key={kind}>
            <i class={kind} /> {words(report[kind])}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}

function InWords({ design }: { design: Design }): VNode {
  const { aim, rules } = wordsFor(design);
  return (
    <section class="rules-in-words" tabIndex={0} aria-label={t('The rules in words')}>
      <h2>{t('The rules in words')}</h2>
      <p>{aim}</p>
      <ol>
        {rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ol>
    </section>
  );
}
