import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { profile } from '../../base/client/profile.ts';
import { act, type MatchContext } from './match-context.ts';
import { isRacing, nameOf, someOf } from '../words.ts';

/** As the referee decides it. */
function mayEnd({ match: { race, phase, host, places }, you }: MatchContext): boolean {
  const own = places[you ?? -1];
  if (!race || phase !== 'playing' || (own && isRacing(own))) return false;
  return (
    host === profile.value?.id || (Boolean(own?.result) && places.filter(isRacing).every(({ away }) => away))
  );
}

/**
 * A button that ends the race, and the question that it asks first. Both are null unless this visitor may end it.
 * They come apart so that the question need not lie inside the dialog or the end screen that holds the button.
 */
export function useEndRace(context: MatchContext): { button: VNode | null; question: VNode | null } {
  const [isAsking, setAsking] = useState(false);
  if (!mayEnd(context)) {
    // A racer has come back. If they go again, the question must not return by itself.
    if (isAsking) setAsking(false);
    return { button: null, question: null };
  }
  const racing = context.match.places.filter(isRacing);
  return {
    button: (
      <Button icon={Flag} onClick={() => setAsking(true)}>
        {t('End the race now')}
      </Button>
    ),
    question: isAsking ? (
      <Confirm
        title={t('End the race?')}
        text={t(
          '{count, plural, one {{names} has not finished, and will not be able to.} other {{names} have not finished, and will not be able to.}}',
          { count: racing.length, names: someOf(racing.map(nameOf)) },
        )}
        action={t('End the race')}
        onConfirm={() => void act(context, { do: 'end' })}
        onClose={() => setAsking(false)}
      />
    ) : null,
  };
}
