import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { SeriesDown, SeriesUp, SeriesView } from '../../protocol/series.ts';
import { Connection } from '../base/client/connection.ts';

export type Watched = {
  readonly view: ReadonlySignal<SeriesView | undefined>;
  readonly connection: Connection<SeriesUp, SeriesDown>;
};

/** It is kept up to date until its connection is closed. */
export function watchSeries(code: string): Watched {
  const view = signal<SeriesView>();
  const connection: Watched['connection'] = new Connection(`series/${encodeURIComponent(code)}/socket`, {
    opened: () => connection.send({ type: 'hello' }),
    hear: ({ series }) => (view.value = series),
  });
  return { view, connection };
}

export function useSeries(code: string): Watched {
  const watched = useMemo(() => watchSeries(code), [code]);
  useLayoutEffect(() => () => watched.connection.close(), [watched]);
  return watched;
}
