import { useEffect, useState } from 'preact/hooks';
import type { Json } from '../../../core/json.ts';
import type { GameBox, GameUi } from '../../../ui/contract.ts';
import type { PlayStore } from '../../base/storage/play-store.ts';

/** Only the game can name a level. This is undefined until it has loaded, and stays so if that fails. */
export function useTableName(box: GameBox, table: string, setup?: Json): string | undefined {
  const [ui, setUi] = useState<GameUi>();
  useEffect(() => void box.open().then(setUi, () => undefined), [box]);
  return ui?.describe(table, setup).name;
}

/** A stored play's setup, once it has been read. With it a game can name the very deal. */
export function useSetup(store: PlayStore, id: string): Json | undefined {
  const [setup, setSetup] = useState<Json>();
  useEffect(() => void store.get(id).then((found) => setSetup(found?.play.recording.setup)), [store, id]);
  return setup;
}
