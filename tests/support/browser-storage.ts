// A browser's storage, for unit tests.
import { vi } from 'vitest';

await import('fake-indexeddb/auto');
const NodeChannel = BroadcastChannel;

/** Starts with nothing stored. `enter` makes its storage the global one again. */
export function newBrowser() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  });
  const databases = new IDBFactory();
  // Node's own channel would reach the tabs of every other browser too.
  const name = crypto.randomUUID();
  class Channel extends NodeChannel {
    constructor(topic) {
      super(name + topic);
    }
  }
  const enter = () =>
    vi
      .stubGlobal('localStorage', storage)
      .stubGlobal('indexedDB', databases)
      .stubGlobal('BroadcastChannel', Channel);
  enter();
  return { storage, enter };
}

/** The databases refuse every write after this many, to one store or to all, until the spy is restored. */
export function fillDisk(after = 0, store) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  let writes = 0;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === (store ?? this.name) && writes++ >= after)
      throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, values);
  });
}

export function fillLocalStorage() {
  return vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}
