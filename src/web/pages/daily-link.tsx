import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { DAILY } from '../addresses.ts';
import { onDemand } from '../shell/on-demand.tsx';
import type { Site } from '../site.ts';
import { usePlays } from '../storage/use-plays.ts';

const Progress = onDemand(async () => (await import('../daily/elsewhere.tsx')).Progress);

export function DailyLink({ site }: { site: Site }): VNode {
  const plays = usePlays(site.plays);
  const boxes = site.boxes.filter(({ daily }) => daily);
  return (
    <div class="club-links daily-link">
      <Button icon={CalendarDays} href={DAILY}>
        <span>
          Daily challenges{' '}
          <small>
            {plays?.some(({ daily }) => daily) ? (
              <Progress plays={plays} games={boxes.length} />
            ) : (
              'New every day, the same for all.'
            )}
          </small>
        </span>
      </Button>
    </div>
  );
}
