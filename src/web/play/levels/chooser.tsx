import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Json } from '../../../core/json.ts';
import type { GameUi } from '../../../ui/contract.ts';

type Props = {
  readonly ui: GameUi;
  /** The one to show at first. */
  readonly level: Json;
  readonly begin: (level: Json) => void;
  readonly isOnline?: boolean;
};

/** A game's own form for choosing a level. */
export function Chooser({ ui, level, begin, isOnline }: Props): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ui.chooser(host.current!, level, begin, isOnline), []);
  return <div ref={host} />;
}
