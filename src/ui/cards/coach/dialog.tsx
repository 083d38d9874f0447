import {
  Check,
  CircleHelp,
  ClipboardCopy,
  ClipboardPaste,
  Copy,
  Flag,
  History,
  LoaderCircle,
  Play,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { sentences } from '../../../core/words.ts';
import type { Answers } from '../../../kits/cards/coach.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { copyField } from '../../clipboard.ts';
import { Button } from '../../widgets/button.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { PasteBox } from '../../widgets/paste-box.tsx';
import { sentence } from '../../words.ts';
import type { TableDesign } from '../look/design.ts';
import type { Coach } from './coach.ts';

type Props = {
  readonly coach: Coach;
  readonly design: TableDesign;
  readonly scene: Scene;
  readonly onClose: () => void;
};

export function CoachDialog({ coach, design, scene, onClose }: Props): VNode {
  const [page, setPage] = useState<'menu' | 'copy' | 'paste'>('menu');
  const closed = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => closed.abort(), [closed]);
  const over = scene.status !== 'playing';
  const then = (act: () => void) => (): void => {
    onClose();
    act();
  };

  if (page === 'copy') {
    return (
      <Dialog key={page} title={t('Copy out')} onClose={onClose}>
        <Texts
          ask={() => coach.texts(closed.signal)}
          position={design.writePosition?.(scene.piles)}
          over={over}
        />
      </Dialog>
    );
  }
  if (page === 'paste') {
    const play = async (text: string): Promise<void> => {
      const fault = await coach.playText(text, closed.signal);
      if (fault !== undefined) throw new BadInput(fault);
      onClose();
    };
    return (
      <Dialog key={page} title={t('Play a solution')} onClose={onClose}>
        <PasteBox
          label={t('Moves, from the deal or from here')}
          example={design.exampleMoves}
          action={t('Play these moves')}
          use={play}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title={t('Coach')} onClose={onClose}>
      <p>
        {sentences(
          coach.seesSecrets && t('The coach sees the face-down cards.'),
          t('A game that it helps with counts as assisted, and sets no record.'),
        )}
      </p>
      <div class="coach-menu">
        <Button icon={CircleHelp} disabled={over} onClick={then(() => coach.judge())}>
          {t('Can I still win?')}
        </Button>
        <Button icon={History} disabled={scene.status === 'won'} onClick={then(() => coach.takeBack())}>
          {t('Take me back to the last winnable position')}
        </Button>
        <Button icon={Play} disabled={over} onClick={then(() => coach.showMe())}>
          {t('Show me how to win')}
        </Button>
        <Button icon={ClipboardCopy} onClick={() => setPage('copy')}>
          {t('Copy the board or a solution')}
        </Button>
        <Button icon={ClipboardPaste} disabled={scene.status === 'won'} onClick={() => setPage('paste')}>
          {t('Play a solution')}
        </Button>
        <Button icon={Flag} disabled={over} onClick={then(() => coach.resign())}>
          {t('End this game and see what went wrong')}
        </Button>
      </div>
    </Dialog>
  );
}

type TextsProps = { ask: () => Promise<Answers['texts']>; position: string | undefined; over: boolean };

/** What is in plain sight can be copied without the coach. The rest waits to be asked for, since it costs the record. */
function Texts({ ask, position, over }: TextsProps): VNode {
  const [texts, setTexts] = useState<Answers['texts'] | 'thinking' | { fault: string }>();
  const fetch = (): void => {
    // The button that asked is about to go.
    document.activeElement?.closest('dialog')?.focus();
    setTexts('thinking');
    ask().then(setTexts, (error: unknown) => setTexts({ fault: messageOf(error) }));
  };
  useLayoutEffect(() => (over ? fetch() : undefined), []);

  return (
    <>
      {position !== undefined && !over && (
        <Copyable label={t('This position')} action={t('Copy this position')} text={position} />
      )}
      {texts === undefined && (
        <Button onClick={fetch}>{t('Ask the coach for the deal and a solution')}</Button>
      )}
      {texts === 'thinking' && <LoaderCircle class="spinning" role="img" aria-label={t('Thinking')} />}
      {typeof texts === 'object' && 'fault' in texts && <p class="fault">{sentence(texts.fault)}</p>}
      {typeof texts === 'object' && 'board' in texts && (
        <>
          <Copyable label={t('The deal')} action={t('Copy the deal')} text={texts.board} />
          {texts.solution === null ? (
            <p>{t('No win is known from here.')}</p>
          ) : (
            <Copyable label={t('A solution')} action={t('Copy a solution')} text={texts.solution} />
          )}
          {texts.played.trim() !== '' && texts.played !== texts.solution && (
            <Copyable label={t('Your moves')} action={t('Copy your moves')} text={texts.played} />
          )}
        </>
      )}
    </>
  );
}

function Copyable({ label, action, text }: { label: string; action: string; text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div class="text-form">
      <label class="field">
        {label}
        <textarea ref={field} dir="ltr" rows={4} readOnly value={text} />
      </label>
      <div class="buttons" aria-live="polite">
        <Button icon={copied ? Check : Copy} onClick={() => void copyField(field.current!).then(setCopied)}>
          {copied ? t('Copied') : action}
        </Button>
      </div>
    </div>
  );
}
