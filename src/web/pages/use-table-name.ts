import { useEffect, useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';

/** Only the game can name a level. This is undefined until it has loaded, and stays so if that fails. */
export function useTableName(box: GameBox, table: string): string | undefined {
  const [ui, setUi] = useState<GameUi>();
  useEffect(() => void box.open().then(setUi, () => undefined), [box]);
  return ui?.describe(table).name;
}
