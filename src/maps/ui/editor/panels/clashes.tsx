import { GitCompareArrows, LocateFixed, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { type Hex, hexKey } from '../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import {
  authorsOf,
  type Claim,
  type Clash,
  clashWords,
  hexOfClash,
  keepShown,
  restoreOther,
} from '../../../copies/clashes.ts';
import { namesInWords } from '../../../copies/words.ts';
import type { Editor } from '../state/editor.ts';
import './side-panel.css';
import './clashes.css';

type Props = { readonly editor: Editor };

const PAGE = 30;

function clashCount(count: number): string {
  return t('{count, plural, one {# clash} other {# clashes}}', { count });
}

export function ClashCount({ editor }: Props): VNode | null {
  const count = editor.clashes.value.length;
  if (count === 0) return null;
  function list(): void {
    editor.inspected.value = undefined;
    editor.listingClashes.value = true;
  }
  return (
    <div class="map-pill map-clash-count" role="status">
      <Button icon={GitCompareArrows} look="quiet" onClick={list}>
        {clashCount(count)}
      </Button>
    </div>
  );
}

/** It leaves the map in sight. */
export function ClashList({ editor }: Props): VNode | null {
  const [shown, setShown] = useState(PAGE);
  const panel = useRef<HTMLElement>(null);
  const { map } = editor;
  const clashes = editor.clashes.value;
  const isOpen = editor.listingClashes.value && !editor.inspected.value;
  useLayoutEffect(() => {
    if (isOpen) panel.current?.focus({ focusVisible: false });
  }, [isOpen]);
  if (!isOpen) return null;

  const close = (): void => void (editor.listingClashes.value = false);
  return (
    <section
      ref={panel}
      class="map-side-panel"
      aria-label={t('Clashes')}
      tabIndex={0}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <header>
        <h2>{clashCount(clashes.length)}</h2>
        <small />
        <IconButton icon={X} label={t('Close the clashes')} onClick={close} />
      </header>
      <p class="soft">{t('Two copies changed the same thing. Both values are kept until you choose.')}</p>
      <Rows editor={editor} clashes={clashes.slice(0, shown)} />
      {clashes.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{t('Show more')}</Button>}
      {clashes.length > 1 && (
        <div class="buttons">
          <Button onClick={() => editor.settle(clashes.flatMap((clash) => keepShown(map, clash)))}>
            {t('Keep all')}
          </Button>
          <Button
            onClick={() => editor.settle(firstOfEach(clashes).flatMap((clash) => restoreOther(map, clash)))}
          >
            {t('Restore all')}
          </Button>
        </div>
      )}
    </section>
  );
}

/** Of three values for one record, only one can be restored. The third stays on the list. */
function firstOfEach(clashes: readonly Clash[]): Clash[] {
  const recordOf = (clash?: Clash): string | undefined =>
    clash?.kind === 'record' ? `${clash.part} ${clash.key}` : clash?.id;
  return clashes.filter((clash, index) => recordOf(clash) !== recordOf(clashes[index - 1]));
}

/** For the inspector. */
export function ClashesHere({ editor, hex }: Props & { hex: Hex }): VNode | null {
  const here = editor.clashes.value.filter((clash) => {
    const place = hexOfClash(clash);
    return place && hexKey(place) === hexKey(hex);
  });
  return here.length > 0 ? <Rows editor={editor} clashes={here} /> : null;
}

function Rows({ editor, clashes }: Props & { clashes: readonly Clash[] }): VNode {
  return (
    <ul class="map-stack map-clashes user-text">
      {clashes.map((clash) => (
        <Row key={clash.id} editor={editor} clash={clash} />
      ))}
    </ul>
  );
}

function Row({ editor, clash }: Props & { clash: Clash }): VNode {
  const { map } = editor;
  const { subject, shown, other } = clashWords(map, clash);
  const hex = hexOfClash(clash);
  const side = (claim: Claim, words: string, action: string, settle: typeof keepShown): VNode => (
    <div class="map-item">
      <p>
        <strong>{words}</strong>{' '}
        <small>
          {claim === clash.shown
            ? t('by {authors}, on the map now', { authors: namesInWords(authorsOf(map, claim)) })
            : t('by {authors}', { authors: namesInWords(authorsOf(map, claim)) })}
        </small>
      </p>
      <Button onClick={() => editor.settle(settle(map, clash))}>
        {action}
        <span class="unseen"> {words}</span>
      </Button>
    </div>
  );
  return (
    <li>
      <div class="map-item">
        <h3>{subject}</h3>
        {hex && clash.kind === 'record' && editor.has(hex) && !editor.inspected.value && (
          <IconButton
            icon={LocateFixed}
            label={t('Show {subject}', { subject })}
            onClick={() => editor.bringIntoSight(hex, clash.part)}
          />
        )}
      </div>
      {side(clash.shown, shown, t('Keep'), keepShown)}
      {side(clash.other, other, t('Restore'), restoreOther)}
    </li>
  );
}
