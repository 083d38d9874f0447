// Pins recordings that have been put in tests/recordings/<game>/. A pin that exists is never changed.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseRecording } from '../src/core/recording.ts';
import { gameIds, loadGame } from '../src/games/index.ts';
import { pin, type Pinned } from '../src/testing/pin.ts';

for (const id of gameIds) {
  const folder = `tests/recordings/${id}`;
  const pinsFile = `${folder}/pins.json`;
  const pins: Record<string, Pinned> = existsSync(pinsFile) ? JSON.parse(readFileSync(pinsFile, 'utf8')) : {};
  for (const name of readdirSync(folder).filter((file) => file !== 'pins.json' && !(file in pins))) {
    pins[name] = pin(
      await loadGame(id),
      parseRecording(JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))),
    );
    console.log(`Pinned ${folder}/${name}`);
  }
  writeFileSync(pinsFile, `${JSON.stringify(pins, null, 2)}\n`);
}
