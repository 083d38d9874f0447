import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { notifyMissingPart } from './missing-parts.ts';

export type OnDemand<Props> = ((props: Props) => VNode | null) & { readonly fetch: () => Promise<unknown> };

/** A part of a page whose code is fetched when it is first shown. Until then, or if that fails, it is left out. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): OnDemand<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const fetch = async (): Promise<unknown> => (loaded.value = await load());
  function Part(props: Props): VNode | null {
    const Loaded = loaded.value;
    useLayoutEffect(() => void fetch().catch(notifyMissingPart), []);
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Object.assign(Part, { fetch });
}
