// What a user might write. The test copies it beside the library, installed alone.
import {
  describeMdb,
  mdbCommand,
  NineBitError,
  open,
  type Port,
  readMdb,
  simulatedPair,
} from 'pastimery-nine-bit';

const [controllerEnd, readerEnd] = simulatedPair();
const controller: Port = await controllerEnd.open();
const reader: Port = await readerEnd.open();

await controller.write(mdbCommand(0x10));
for await (const block of readMdb(reader)) {
  console.log(describeMdb(block));
  break;
}

// It takes a native call to learn that this is no port.
await open('/dev/null').catch((error: unknown) => console.log(error instanceof NineBitError && error.code));
