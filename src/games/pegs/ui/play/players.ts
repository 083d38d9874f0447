import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import type { Port } from '../../../../ui/contract.ts';
import type { Input, Scene } from '../../rules/scene.ts';
import { duelVerdict, type Rival, rivalIn, sideName } from '../words.ts';

/** Who sits in each seat: someone here, the computer, or someone on another device. */
export class Players {
  /** Only for a duel on this device, and once it has been chosen. */
  readonly rival = signal<Rival | undefined>(undefined);
  readonly #port: Port<Input, Scene>;

  constructor(port: Port<Input, Scene>) {
    this.#port = port;
    this.rival.value = rivalIn(port.notes?.read());
  }

  get mustChoose(): boolean {
    return this.#port.seats.length > 1 && this.rival.value === undefined;
  }

  choose(rival: Rival): void {
    this.#port.notes?.write({ rival });
    this.rival.value = rival;
  }

  isComputer(seat: number): boolean {
    return seat === 1 && (this.rival.value ?? 'friend') !== 'friend';
  }

  /** Whether it is a person at this device who shoots next, or has just shot. */
  hasTurn({ turn = 0 }: Scene): boolean {
    return this.#port.seats.includes(turn) && !this.isComputer(turn);
  }

  canLaunch(scene: Scene): boolean {
    return scene.status === 'aiming' && scene.target > 0 && this.hasTurn(scene);
  }

  nameOf(seat: number): string {
    return this.#port.playerAt?.(seat) ?? sideName(seat, this.rival.value);
  }

  verdict(scene: Scene): { readonly text: string; readonly triumph: boolean } {
    if (!scene.design.duel) return { text: t('Level clear!'), triumph: true };
    return duelVerdict(scene, this.rival.peek());
  }
}
