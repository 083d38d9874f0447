import { t } from '../../../core/language.ts';
import { withCommas } from '../../../core/words.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { bestPlace, refuseLifting, targetsOf } from '../../../kits/cards/choices.ts';
import type { Input, Refusal } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, pileShowing } from '../../../kits/cards/piles.ts';
import { homeFor, refuse } from '../../../kits/cards/refuse.ts';
import type { Messages } from '../../coach/messages.tsx';
import type { Port, Room } from '../../contract.ts';
import type { Point } from '../../viewport/camera.ts';
import type { Rect } from '../layout/berths.ts';
import type { Felt } from '../look/felt.ts';
import { nowhereToGo, refusalWords, STUCK } from '../words/refusals.ts';
import { REFUSED } from '../look/sounds.ts';
import type { Spot } from '../look/spots.tsx';
import { partnerAt, pileTitle, theCard } from '../words/names.ts';

/** A game's own words, where the usual ones do not fit. */
type Refusals = Readonly<Partial<Record<Refusal, string>>>;

/** Those who tap both cards of a pair by habit must not play what the partner has left behind. */
const PARTNER_TAP_MS = 600;

/** Turns what the player means into inputs. The pointer and the keys both end here. */
export class Controller {
  readonly #felt: Felt;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;
  readonly #messages: Messages;
  readonly #refusals: Refusals;
  #pairedAtOnce: { readonly partner: Rect; readonly at: number } | undefined;

  constructor(felt: Felt, port: Port<Input, Scene>, room: Room, messages: Messages, refusals: Refusals) {
    this.#felt = felt;
    this.#port = port;
    this.#room = room;
    this.#messages = messages;
    this.#refusals = refusals;
  }

  /** `at` is where on the table a pointer made it. */
  tap(spot: Spot, at?: Point): void {
    if (at && this.#meansPartner(at)) return;
    const { patience, scene, held } = this.#felt;
    // A second tap would have nothing to say, where a card can only go home and never waits for later.
    const targets = spot.card && !held ? targetsOf(patience, scene, spot.card) : [];
    const isPlain = targets.length === 1 && targets[0] === 'foundation';
    if (this.#room.option('twoTaps') && !isPlain) this.choose(spot);
    else this.play(spot);
  }

  /** Sends a card to the best place for it, or puts down what is held. A choice of partners is left to the player. */
  play(spot: Spot): void {
    const { patience, scene, held } = this.#felt;
    const { card } = spot;
    if (held || !card) return this.choose(spot);
    if (!this.#canLift(card)) return;
    const partners = targetsOf(patience, scene, card).flatMap((to) => partnerAt(scene, to) ?? []);
    if (partners.length > 1) return this.choose(spot);
    if (partners[0]) this.#pairedAtOnce = { partner: this.#felt.boxFrom(partners[0]), at: performance.now() };
    const to = bestPlace(patience, scene, card);
    if (to) this.#send({ kind: 'move', card, to });
    else this.#refuse(nowhereToGo(scene, card), card);
  }

  /** Picks a card up, or puts down what is held. */
  choose({ pile, card }: Spot): void {
    if (pile === 'stock' && !card) return this.draw();
    if (this.#felt.held) return this.drop([pile]);
    if (!card || !this.lift(card)) return;
    const { patience, scene } = this.#felt;
    const fits = targetsOf(patience, scene, card).map((to) => {
      const partner = partnerAt(scene, to);
      return withCommas([pileTitle(scene, to), partner && theCard(partner)]);
    });
    const values = { card: theCard(card), piles: withCommas(fits) };
    this.#room.announce(
      fits.length > 0
        ? t('holding {card}; it fits {piles}', values)
        : t('holding {card}; it fits nowhere', values),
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
    const own = pileShowing(scene.piles, card)?.name;
    const targets = targetsOf(patience, scene, card);
    const meant = piles.map((name) =>
      kindOf(name) === 'foundation' && name !== own && !targets.includes(name)
        ? homeFor(patience, scene, card)
        : name,
    );
    const to = meant[0] === own ? undefined : (meant.find((name) => targets.includes(name)) ?? meant[0]);
    if (to) this.#send({ kind: 'move', card, to });
    else this.#felt.hold(undefined);
  }

  sendHome(card: Card): void {
    const { patience, scene } = this.#felt;
    if (this.#canLift(card)) this.#send({ kind: 'move', card, to: homeFor(patience, scene, card) });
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
    if (refusal) this.#refuse(this.#reason(refusal), card);
    return this.#playing && !refusal;
  }

  #send(input: Input): void {
    if (!this.#playing) return;
    const refusal: Refusal | undefined = refuse(this.#felt.patience, this.#felt.scene, input);
    if (refusal)
      return this.#refuse(this.#reason(refusal, input), input.kind === 'move' ? input.card : undefined);
    const withAuto = this.#room.option('autoPlay') && (input.kind === 'move' || input.kind === 'draw');
    void this.#port
      .send(this.#port.seats[0]!, withAuto ? { ...input, auto: true } : input)
      .then((refused) => {
        if (refused !== undefined) this.#felt.hold(undefined);
      });
  }

  #meansPartner({ x, y }: Point): boolean {
    const { partner, at = -Infinity } = this.#pairedAtOnce ?? {};
    this.#pairedAtOnce = undefined;
    if (!partner || performance.now() - at > PARTNER_TAP_MS) return false;
    return (
      x >= partner.x && x <= partner.x + partner.width && y >= partner.y && y <= partner.y + partner.height
    );
  }

  #reason(refusal: Refusal, input?: Input): string {
    return this.#refusals[refusal] ?? refusalWords(this.#felt.scene, refusal, input);
  }

  #refuse(text: string, card: Card | undefined): void {
    if (this.#felt.held) this.#felt.hold(undefined);
    else if (card) this.#felt.shake(card);
    this.#room.sound(REFUSED);
    // Word of a dead end, and its way out, matters more than why one more move fails.
    if (this.#messages.remark.peek()?.text !== STUCK) this.#messages.say({ text, kind: 'passing' });
  }
}
