import type { Card } from '../../../kits/cards/card.ts';
import { bestPlace, refuseLifting, targetsOf } from '../../../kits/cards/choices.ts';
import type { Input, Refusal } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { homeOf, kindOf, type PileName, pileShowing } from '../../../kits/cards/piles.ts';
import { refuse } from '../../../kits/cards/refuse.ts';
import type { Port, Room } from '../../contract.ts';
import type { Felt } from '../look/felt.ts';
import { REFUSED } from '../look/sounds.ts';
import type { Spot } from '../look/spots.tsx';
import type { Messages } from '../../coach/messages.tsx';
import { cardName, pileTitle } from '../look/words.ts';

type Refusals = Readonly<Record<Refusal, string>>;

/** Turns what the player means into inputs. The pointer and the keys both end here. */
export class Controller {
  readonly #felt: Felt;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;
  readonly #messages: Messages;
  readonly #refusals: Refusals;

  constructor(felt: Felt, port: Port<Input, Scene>, room: Room, messages: Messages, refusals: Refusals) {
    this.#felt = felt;
    this.#port = port;
    this.#room = room;
    this.#messages = messages;
    this.#refusals = refusals;
  }

  tap(spot: Spot): void {
    if (this.#room.option('twoTaps')) this.choose(spot);
    else this.play(spot);
  }

  /** Sends a card to the best place for it, or puts down what is held. */
  play(spot: Spot): void {
    const { patience, scene, held } = this.#felt;
    if (held || !spot.card) return this.choose(spot);
    if (!this.#canLift(spot.card)) return;
    const to = bestPlace(patience, scene, spot.card);
    if (to) this.#send({ kind: 'move', card: spot.card, to });
    else this.#refuse(`The ${cardName(spot.card)} has nowhere to go.`, spot.card);
  }

  /** Picks a card up, or puts down what is held. */
  choose({ pile, card }: Spot): void {
    if (pile === 'stock') return this.draw();
    if (this.#felt.held) return this.drop([pile]);
    if (!card || !this.lift(card)) return;
    const targets = targetsOf(this.#felt.patience, this.#felt.scene, card);
    this.#room.announce(
      `holding the ${cardName(card)}; it fits ${targets.map(pileTitle).join(', ') || 'nowhere'}`,
    );
  }

  /** Returns whether the card could be picked up. */
  lift(card: Card): boolean {
    const can = this.#canLift(card);
    if (can) this.#felt.hold(card);
    return can;
  }

  /** Puts the held cards on the first of these piles that takes them. Any foundation stands for the right one. */
  drop(piles: readonly PileName[]): void {
    const { patience, scene, held: card } = this.#felt;
    if (!card) return;
    const meant = piles.map((name) => (kindOf(name) === 'foundation' ? homeOf(card) : name));
    const own = pileShowing(scene.piles, card)?.name;
    const targets = targetsOf(patience, scene, card);
    const to = meant[0] === own ? undefined : (meant.find((name) => targets.includes(name)) ?? meant[0]);
    if (to) this.#send({ kind: 'move', card, to });
    else this.#felt.hold(undefined);
  }

  sendHome(card: Card): void {
    if (this.#canLift(card)) this.#send({ kind: 'move', card, to: homeOf(card) });
  }

  draw(): void {
    if (this.#felt.scene.terms.draw > 0) this.#send({ kind: 'draw' });
  }

  finish(): void {
    this.#send({ kind: 'finish' });
  }

  get #playing(): boolean {
    return this.#port.seats.length > 0 && this.#felt.scene.status === 'playing';
  }

  #canLift(card: Card): boolean {
    const refusal = this.#playing ? refuseLifting(this.#felt.patience, this.#felt.scene, card) : undefined;
    if (refusal) this.#refuse(this.#refusals[refusal], card);
    return this.#playing && !refusal;
  }

  #send(input: Input): void {
    if (!this.#playing) return;
    const refusal: Refusal | undefined = refuse(this.#felt.patience, this.#felt.scene, input);
    if (refusal) return this.#refuse(this.#refusals[refusal], input.kind === 'move' ? input.card : undefined);
    const withAuto = this.#room.option('autoPlay') && (input.kind === 'move' || input.kind === 'draw');
    void this.#port
      .send(this.#port.seats[0]!, withAuto ? { ...input, auto: true } : input)
      .then((refused) => {
        if (refused !== undefined) this.#felt.hold(undefined);
      });
  }

  #refuse(text: string, card: Card | undefined): void {
    if (this.#felt.held) this.#felt.hold(undefined);
    else if (card) this.#felt.shake(card);
    this.#room.sound(REFUSED);
    this.#messages.say({ text, kind: 'passing' });
  }
}
