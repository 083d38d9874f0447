import { Check, MapPin } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { withCommas } from '../../../../core/words.ts';
import { type Place } from '../../../../maps/geography/atlas/gazetteer.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import type { Site } from '../../../base/site.ts';
import { useLiveJob, workersFor } from './live-job.ts';

const MOST_SHOWN = 5;
/** Many a short word is a village somewhere, and a map of each would be fetched on the way to a longer name. */
const PAUSE_MS = 350;

type Props = {
  readonly site: Site;
  readonly place: Place | undefined;
  readonly onPick: (place: Place) => void;
  /** Whether what is typed may yet move the map. */
  readonly onPending: (pending: boolean) => void;
};

export function PlaceSearch({ site, place, onPick, onPending }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  /** `taken` is how the typed name has moved the map: by itself, or by a choice that also closes the list. */
  const [{ text, taken, entered }, setTyped] = useState<{
    text: string;
    taken?: 'followed' | 'chosen';
    entered?: boolean;
  }>({
    text: place?.name ?? '',
    taken: 'chosen',
  });
  const isAsking = text.trim() !== '' && taken !== 'chosen';
  const { busy, value, fault } = useLiveJob(
    workersFor(site, 'names'),
    isAsking ? (jobs) => jobs.find(text) : undefined,
    [text, isAsking],
  );
  const places = value && isAsking ? [...value.exact, ...value.begun, ...value.near] : [];
  const best = busy || taken ? undefined : entered ? places[0] : value?.exact[0];
  const pick = useRef(onPick);
  pick.current = onPick;

  function choose(chosen: Place): void {
    setTyped({ text: chosen.name, taken: 'chosen' });
    pick.current(chosen);
  }

  useEffect(() => {
    if (!best) return undefined;
    const follow = (): void => {
      setTyped({ text, taken: 'followed' });
      pick.current(best);
    };
    const timer = setTimeout(entered ? () => choose(best) : follow, entered ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [best, entered]);
  const isPending = busy || best !== undefined;
  useLayoutEffect(() => onPending(isPending), [isPending]);

  function submit(event: Event): void {
    event.preventDefault();
    if (isAsking) setTyped({ text, entered: true });
  }

  function step(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const stops = [...form.current!.querySelectorAll<HTMLElement>('input, button')];
    stops[stops.findIndex((stop) => stop === document.activeElement) + by]?.focus();
  }

  const more = (value?.exact.length ?? 0) - MOST_SHOWN;
  return (
    <form ref={form} class="place-search" role="search" tabIndex={-1} onSubmit={submit} onKeyDown={step}>
      <TextField
        label={t('Place')}
        placeholder={t('A town, country or region')}
        value={text}
        onInput={(typed) => setTyped({ text: typed })}
      />
      <small class={fault ? 'fault' : ''} aria-live="polite">
        {fault}
        {isAsking &&
          value &&
          places.length === 0 &&
          t('No place has that name. Try a town or a region nearby.')}
        {isAsking &&
          value &&
          value.near.length > 0 &&
          t('No place has that name. Did you mean one of these?')}
        {isAsking &&
          more > 0 &&
          t('{count} places have that name. Add a comma and the country or province.', {
            count: value!.exact.length,
          })}
      </small>
      {places.slice(0, MOST_SHOWN).map((each) => (
        <Button
          key={`${each.name} ${each.centre.join()}`}
          look="quiet"
          icon={each.name === place?.name && each.centre.join() === place.centre.join() ? Check : MapPin}
          onClick={() => {
            choose(each);
            // The button is about to go. On a phone, the field's focus would bring the keyboard back.
            form.current!.focus();
          }}
        >
          <span>
            <bdi translate={false}>{each.name}</bdi>{' '}
            <small>{withCommas([each.km && kindName(each.kind), each.within])}</small>
          </span>
        </Button>
      ))}
    </form>
  );
}

function kindName(kind: string): string {
  return t(
    '{kind, select, country {country} territory {territory} province {province} region {region} island {island} sea {sea} lake {lake} river {river} range {range} peak {peak} desert {desert} other {{kind}}}',
    { kind },
  );
}
