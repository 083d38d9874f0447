import { signal } from '@preact/signals';
import { quietly } from '../../base/storage/local-storage.ts';

const MOST_KEPT = 400;

/** The latest keys that any tab has added. An effect that asks for one runs again when they change. */
export class Remembered {
  readonly #name: string;
  readonly #keys = signal<readonly string[]>([]);

  constructor(name: string) {
    this.#name = name;
    this.#read();
    addEventListener('storage', ({ key }) => key === name && this.#read());
  }

  has(key: string): boolean {
    return this.#keys.value.includes(key);
  }

  add(keys: readonly string[]): void {
    this.#keys.value = [...this.#keys.peek(), ...keys].slice(-MOST_KEPT);
    quietly(() => localStorage.setItem(this.#name, this.#keys.peek().join()));
  }

  #read(): void {
    this.#keys.value = quietly(() => localStorage.getItem(this.#name))?.split(',') ?? [];
  }
}
