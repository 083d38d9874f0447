import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { profile } from '../club/profile.ts';
import { act, type Stand } from './stand.ts';

/** Nothing, unless the referee would let this visitor end the race. */
export function EndRace({ stand }: { stand: Stand }): VNode | null {
  const { race, phase, host, places } = stand.match;
  const own = places[stand.you ?? -1];
  const racing = places.filter(({ result, gaveUp }) => !result && !gaveUp);
  if (!race || phase !== 'playing' || (own && racing.includes(own))) return null;
  if (host !== profile.value?.id && (!own || racing.some(({ present }) => present))) return null;
  return (
    <Button icon={Flag} onClick={() => void act(stand, { do: 'end' })}>
      End the race now
    </Button>
  );
}
