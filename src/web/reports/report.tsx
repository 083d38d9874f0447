// Asking the host to look at something. It needs no profile.
import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useId } from '../../ui/use-id.ts';
import { t } from '../../core/language.ts';
import { type Reason, REASONS, type Reported } from '../../protocol/host.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Select } from '../../ui/widgets/fields.tsx';
import { request } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { notify } from '../base/page/notify.ts';
import './report.css';

export const REASON_WORDS: Record<Reason, string> = {
  rude: t('It is rude or unkind'),
  posing: t('It pretends to be someone else'),
  private: t('It gives away something private'),
  other: t('Something else is wrong'),
};

/** Something that can be reported, with what to call it. */
export type Reportable = readonly [about: Reported, words: string];

export function nameToReport(name: string): Reportable {
  return [{ kind: 'name', name }, t('The name “{name}”', { name })];
}

export function ReportDialog({
  things,
  onClose,
}: {
  things: readonly Reportable[];
  onClose: () => void;
}): VNode {
  // A list that changes under the dialog must not change what is reported.
  const [offered] = useState(things);
  const [chosen, setChosen] = useState('0');
  const [reason, setReason] = useState<Reason>('rude');
  const { busy, fault, attempt } = useAttempt();
  const group = useId();

  async function send(): Promise<void> {
    await request('POST', 'reports', { about: offered[Number(chosen)]![0], reason });
    onClose();
    notify(t('Thank you. The host will see your report.'));
  }

  return (
    <Dialog title={t('Report to the host')} onClose={onClose}>
      <Select
        label={t('What to report')}
        choices={offered.map(([, words], index) => [String(index), words] as const)}
        value={chosen}
        onChange={setChosen}
      />
      <fieldset class="ticks">
        <legend>{t('What is wrong with it')}</legend>
        {REASONS.map((each) => (
          <label key={each}>
            <input type="radio" name={group} checked={each === reason} onChange={() => setReason(each)} />
            {REASON_WORDS[each]}
          </label>
        ))}
      </fieldset>
      <small>{t('Only the host will know who reported it.')}</small>
      {fault}
      <div class="buttons">
        <Button icon={Flag} look="primary" disabled={busy} onClick={() => attempt(send)}>
          {t('Send the report')}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}

/** One quiet button for a whole list of players. */
export function ReportName({ names }: { names: readonly string[] }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const others = [...new Set(names)].filter((name) => name !== profile.value?.name);
  if (others.length === 0 && !isOpen) return null;
  return (
    <div class="report-name">
      <Button icon={Flag} look="quiet" onClick={() => setOpen(true)}>
        {t('Report a name')}
      </Button>
      {isOpen && <ReportDialog things={others.map(nameToReport)} onClose={() => setOpen(false)} />}
    </div>
  );
}
