import { ONLINE } from '../base/addresses.ts';

/** `first` is what to do on arriving. */
export function matchAddress(code: string, first?: 'sit' | 'start'): string {
  return `${ONLINE}#match=${code}${first ? `&${first}` : ''}`;
}

export function newMatchAddress(gameId: string): string {
  return `${ONLINE}#new=${gameId}`;
}
