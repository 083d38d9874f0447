import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { Switch } from '../../../ui/widgets/fields.tsx';
import { ask } from '../../base/client/api.ts';
import { useAttempt } from '../../base/client/use-attempt.tsx';

type Props = {
  /** The long link, relative to the site. */
  readonly target: string;
  readonly short: string | undefined;
  readonly onChange: (short: string | undefined) => void;
};

/** The server is told of a link only if a short one is asked for. */
export function ShortLink({ target, short, onChange }: Props): VNode {
  const { fault, attempt } = useAttempt();
  const shorten = async (): Promise<void> =>
    onChange(`s/${(await ask<{ code: string }>('POST', 'links', { target })).code}`);
  return (
    <>
      <Switch
        label={t('Short link')}
        hint={t('This server keeps it for you. The long one holds the whole game.')}
        on={short !== undefined}
        onChange={(on) => (on ? attempt(shorten) : onChange(undefined))}
      />
      {fault}
    </>
  );
}
