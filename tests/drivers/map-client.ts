// A copy of a map that talks to a server as the editor does, for tests and benchmarks.
import { EventEmitter, once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import type { WebSocket } from 'ws';
import { readUpdate, takeUpdate, updateSince } from '../../src/maps/copies/updates.ts';
import { clocksText, parseClocks } from '../../src/maps/document/clocks.ts';
import type { HexMap } from '../../src/maps/document/hex-map.ts';
import type { MapEdit } from '../../src/maps/document/patch.ts';
import { changesBetween, standingRecords } from '../../src/maps/document/standing.ts';
import type { MapUp, NowShown } from '../../src/protocol/maps.ts';
import { caller, openSocket } from './club-client.ts';

/** It emits each message by its type, an `error` as `refused`, and then `closed`. */
export class MapClient extends EventEmitter {
  readonly map: HexMap;
  readonly #id: string;
  readonly #secret: string;
  #socket: WebSocket | undefined;
  #origin: string;

  constructor(map: HexMap, id: string, secret: string) {
    super();
    this.map = map;
    this.#origin = map.meta.origin;
    this.#id = id;
    this.#secret = secret;
  }

  /** Resolves to the welcome, or to the error. */
  async connect(address: string, name = ''): Promise<unknown> {
    const socket = (this.#socket = await openSocket(address, `maps/${this.#id}/live`));
    socket.on('close', () => this.emit('closed'));
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString());
      if (message.type === 'edit') takeUpdate(this.map, readUpdate(Buffer.from(message.update, 'base64')));
      if (message.type === 'shown') this.#show(message);
      this.emit(message.type === 'error' ? 'refused' : message.type, message);
    });
    this.send({ type: 'hello', secret: this.#secret, origin: this.#origin, name });
    return (await Promise.race([once(this, 'welcome'), once(this, 'refused')]))[0];
  }

  send(message: MapUp): void {
    this.#socket!.send(JSON.stringify(message));
  }

  edit(patch: MapEdit): void {
    const before = this.map.clocks;
    this.map.apply(patch);
    this.send({ type: 'edit', update: Buffer.from(updateSince(this.map, before)).toString('base64') });
  }

  /** Both ways, by HTTP. */
  async sync(address: string): Promise<void> {
    const call = caller(address, this.#secret);
    const { clocks, meta } = this.map;
    const { body } = await call('POST', `maps/${this.#id}/sync`, {
      origin: meta.origin,
      clocks: clocksText(clocks),
    });
    const behind = parseClocks(body.behind);
    if (!behind) throw new Error(body.message);
    const update = updateSince(this.map, new Map([...clocks, ...behind]));
    takeUpdate(this.map, readUpdate(Buffer.from(body.update, 'base64')));
    const pushed =
      behind.size > 0 && (await call('POST', `maps/${this.#id}/updates?origin=${meta.origin}`, update));
    if (pushed && pushed.status !== 204) throw new Error(pushed.body.message);
  }

  close(): void {
    this.#socket?.terminate();
  }

  #show({ origin, all, changes }: NowShown): void {
    this.#origin = origin;
    const packed = all ?? changes;
    if (!packed) return;
    const records: MapEdit = JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
    this.map.apply(all ? changesBetween(standingRecords(this.map), records) : records);
  }
}
