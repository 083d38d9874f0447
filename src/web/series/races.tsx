import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { SeriesRace } from '../../protocol/series.ts';
import type { GameBox } from '../../ui/contract.ts';
import type { Site } from '../base/site.ts';
import { useTableName } from '../play/records/use-table-name.ts';
import './series.css';

type Props = {
  readonly site: Site;
  readonly races: readonly SeriesRace[];
  readonly actionsOf: (race: SeriesRace) => ComponentChildren;
};

export function Races({ site, races, actionsOf }: Props): VNode {
  return (
    <ol class="races" aria-label={t('Races')}>
      {races.map((race, index) => {
        const box = site.boxes.find(({ id }) => id === race.game);
        return (
          <li key={race.number} class={race.phase}>
            {box && <img src={box.picture} alt="" width={56} height={56} />}
            <p class="user-text">
              <strong>
                {t('Race {number}: {game}', { number: index + 1, game: box?.title ?? race.game })}
              </strong>{' '}
              {box && <LevelName box={box} table={race.table} />} <small class="phase">{phaseOf(race)}</small>
            </p>
            {actionsOf(race)}
          </li>
        );
      })}
    </ol>
  );
}

function LevelName({ box, table }: { box: GameBox; table: string }): VNode {
  return <small>{useTableName(box, table)}</small>;
}

function phaseOf({ phase, racers }: SeriesRace): string {
  switch (phase) {
    case 'planned':
      return t('Still to come');
    case 'gathering':
      return t('{racers, plural, one {# racer is} other {# racers are}} ready', { racers });
    case 'playing':
      return t('Racing now');
    case 'over':
      return t('Finished');
  }
}
