import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { decimal } from '../../core/words.ts';
import { POINTS_FOR_FINISHING, type SeriesView } from '../../protocol/series.ts';
import { profile } from '../base/client/profile.ts';
import { Card } from '../base/page/page.tsx';
import { PlayerName } from '../base/page/player-name.tsx';
import { ReportName } from '../reports/report.tsx';
import '../base/client/club.css';
import './series.css';

export function Leaderboard({ series: { standings, races } }: { series: SeriesView }): VNode {
  const isBegun = races.some(({ phase }) => phase === 'over');
  return (
    <Card title={t('Leaderboard')}>
      {standings.length === 0 ? (
        <p class="soft">{t('Nobody has joined yet.')}</p>
      ) : (
        <ol class="standings leaderboard" aria-label={t('Leaderboard')}>
          {standings.map(({ place, player, points, results }) => (
            <li key={player.id} class={player.id === profile.value?.id ? 'own' : undefined}>
              <span class={isBegun && place === 1 ? 'place first' : 'place'}>
                {isBegun ? decimal(place) : '–'}
              </span>{' '}
              <p>
                <strong>
                  <PlayerName name={player.name} />
                </strong>{' '}
                <small class="race-points">
                  {results.map(
                    (result, index) =>
                      races[index]!.phase === 'over' && (
                        <span
                          key={races[index]!.number}
                          class={result?.place === 1 && result.points > 0 ? 'won' : undefined}
                          role="img"
                          aria-label={
                            result
                              ? t('Race {race}: {points, plural, one {# point} other {# points}}', {
                                  race: index + 1,
                                  points: result.points,
                                })
                              : t('Race {race}: did not take part', { race: index + 1 })
                          }
                        >
                          {result ? decimal(result.points) : '–'}
                        </span>
                      ),
                  )}
                </small>
              </p>{' '}
              <span class="total">{t('{points, plural, one {# point} other {# points}}', { points })}</span>
            </li>
          ))}
        </ol>
      )}
      <small>
        {t(
          'Each race gives a point for every racer behind you, and {bonus} more if you win your game. If points are equal, first places count.',
          { bonus: POINTS_FOR_FINISHING },
        )}
      </small>
      <ReportName names={standings.map(({ player }) => player.name)} />
    </Card>
  );
}
