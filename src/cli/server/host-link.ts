import { renderUnicodeCompact } from 'uqr';
import { readFact, writeFact } from '../../server/base/storage/facts.ts';
import type { Store } from '../../server/base/storage/store.ts';
import { hostLink, hostsOf, KEY_HOURS, newHostKey, withdrawHostKeys } from '../../server/host/keys.ts';
import { print } from '../../terminal/report.ts';
import { resultLine, type StoreOptions, withStore } from './store.ts';

/** For a database that has been restored, and not yet served. */
const USUAL_ADDRESS = 'http://127.0.0.1:7274/';

/** One for each address, or none if there is a host. The addresses are kept for `printHostLink`. */
export function firstHostLinks(store: Store, addresses: readonly string[]): Promise<string[]> {
  return store.write(async (queries) => {
    await writeFact(queries, 'address', addresses.join(' '));
    if ((await hostsOf(queries)).length > 0) return [];
    const key = await newHostKey(queries);
    return addresses.map((address) => hostLink(address, key));
  });
}

/** It withdraws the earlier links, one of which may have gone astray. */
export function printHostLink(options: StoreOptions & { readonly origin?: string }): Promise<void> {
  return withStore(options, 'write', async (store) => {
    const key = await store.write(async (queries) => {
      await withdrawHostKeys(queries);
      return newHostKey(queries);
    });
    const known = ((await readFact(store.read, 'address')) ?? USUAL_ADDRESS).split(' ');
    const addresses = options.origin ? [options.origin + new URL(known[0]!).pathname] : known;
    const links = addresses.map((address) => hostLink(address, key));
    await print(options.json ? resultLine(options, { hostLink: links[0] }) : invitationTo(links));
  });
}

/** A terminal also gets a square to point a phone at. */
export function invitationTo(links: readonly string[]): string {
  const outward = links.find((link) => !/^http:\/\/(localhost|127\.|\[::1\])/.test(link));
  const square = outward && process.stdout.isTTY ? [renderUnicodeCompact(outward)] : [];
  const words = `Whoever opens this link becomes a host. It works once, within ${KEY_HOURS} hours:`;
  return [words, ...links.map((link) => `  ${link}`), ...square].join('\n');
}
