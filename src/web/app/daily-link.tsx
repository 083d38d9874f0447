import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { DAILY } from '../base/addresses.ts';
import { onDemand } from '../base/page/on-demand.tsx';
import type { Site } from '../base/site.ts';
import { usePlays } from '../base/storage/use-plays.ts';

const Progress = onDemand(async () => (await import('../daily/progress.tsx')).Progress);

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
