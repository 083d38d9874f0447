import { batch, effect, signal } from '@preact/signals';
import { messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { sentences } from '../../../../../core/words.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Room } from '../../../../../ui/contract.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import { sentence } from '../../../../../ui/words.ts';
import type { Report, Scene, StandingOrders, Unit } from '../../../rules/scene.ts';
import type { Advice, Question } from '../../../solver/report.ts';
import type { MapTable } from '../../../../../maps/ui/table/map-table.ts';
import { refusalWords } from '../../refusal-words.ts';
import { turnName, verdictWords } from '../../words.ts';
import type { Controller } from './controller.ts';
import { isPhased, nextWords, optionWords, waitingWords } from '../phase-words.ts';
import { latestReports, reportsSince, wholeReports } from '../reports/phase-reports.ts';
import type { Beat } from '../reports/playback.ts';
import { firstNews } from '../reports/news.ts';
import type { NoteStore } from './notes.ts';
import type { PlaybackClock } from '../reports/playback-clock.ts';
import { OpenReports } from './open-reports.ts';
import { hasSecrets, type LocalSeats } from './local-seats.ts';
import { SOUNDS } from './sounds.ts';

const SPOKEN_NEWS = 6;
/** Where the end screen takes the panel's place. It is the width in play.css. */
const NARROW = '(width < 64rem)';

/** Runs the turn round a `Controller`: sends its orders, plays back what came of them, and moves the camera. */
export class TurnFlow {
  readonly localSeats: LocalSeats;
  readonly controller: Controller;
  readonly table: MapTable;
  readonly room: Room;
  readonly openReports: OpenReports;
  readonly playback: PlaybackClock;
  /** The end screen is waiting until the last turn's report has been read. */
  readonly holdsResult = signal(false);
  readonly dialog = signal<'briefing' | 'players' | 'resign' | 'idle' | 'standing' | undefined>(undefined);
  /** What was last suggested in this phase. */
  readonly advice = signal<Advice | undefined>(undefined);
  readonly #review: () => void;
  #shown: Scene | undefined;

  constructor(localSeats: LocalSeats, controller: Controller, table: MapTable, room: Room) {
    this.localSeats = localSeats;
    this.controller = controller;
    this.table = table;
    this.room = room;
    this.openReports = new OpenReports(controller, table);
    this.playback = this.openReports.playback;
    this.#review = room.offerReview(() =>
      this.holdsResult.peek() ? this.#whenRead() : this.openReports.watch(wholeReports(controller.scene)),
    );
    // An order ends the reading, which gives a phone its room back.
    controller.draft.onChange = () => this.openReports.close();
  }

  /** Call it for each scene. It may be another side's, or several turns on, or in a replay an earlier one. */
  follow(scene: Scene): void {
    const before = this.#shown;
    this.#shown = scene;
    // With no curtain between two people, the second has seen all that the first has.
    const isShared =
      before !== undefined && before.seat !== null && scene.seat !== null && !hasSecrets(scene);
    const isNewSeat = scene.seat !== before?.seat && !isShared;
    const seen = isNewSeat || !before ? lastSeen(scene, this.localSeats.noteStore) : before.phase;
    const unsent =
      !isNewSeat && before?.sent.revision === 0 && this.controller.draft.orders.peek().length > 0;
    this.controller.draft.follow(scene);
    if (!isNewSeat && scene.phase === before?.phase && !scene.ending === !before.ending) {
      if (scene.seat !== before.seat) this.#takeOver(scene);
      return;
    }

    const latest = latestReports(scene);
    const fresh =
      this.localSeats.curtain.peek() === undefined
        ? reportsSince(scene, seen).filter(({ phase }) => phase >= latest[0]!.phase)
        : [];
    // A replay may have been wound to anywhere.
    const goesOn =
      isPhased(scene.rules) &&
      !isNewSeat &&
      fresh.length > 0 &&
      (this.localSeats.port.seats.length > 0 || scene.phase === seen + 1);
    batch(() => {
      if (!goesOn) this.openReports.close();
      this.controller.drop();
      this.controller.messages.hush();
      this.advice.value = undefined;
    });
    if (unsent && fresh.length > 0 && fresh.every(({ orders }) => orders.length === 0) && !scene.ending)
      this.controller.messages.say({
        text: t('The turn was played before your orders arrived, so your units held.'),
      });
    if (isNewSeat) this.#frameArmy(scene);
    if (fresh.length === 0) return this.controller.choosing.choice.peek() ? this.#takeOver(scene) : undefined;
    // The side's own units already stand where it placed them.
    const played = motionWanted() ? fresh.filter((report) => !isOwnPlacing(scene, report)) : [];
    if (isPhased(scene.rules)) this.openReports.add(fresh, played);
    else this.openReports.open(fresh, played);
    this.room.announce(summaryOf(scene, fresh));
    if (scene.ending && this.localSeats.port.seats.length > 0) this.#holdResult();
  }

  /** Call it as each beat of a playback begins. */
  accompany(beat: Beat): void {
    const { kind } = beat;
    this.openReports.follow(beat);
    if (kind === 'march' || kind === 'battle' || kind === 'losses' || kind === 'capture')
      this.room.sound(SOUNDS[kind]);
  }

  toggleReport(): void {
    const { plan, inspected, scene } = this.controller;
    const isShown =
      this.openReports.isOpen && !this.openReports.quiet.peek() && !plan.peek() && !inspected.peek();
    this.controller.drop();
    if (isShown) return this.openReports.leave(() => this.#frameArmy(scene));
    this.openReports.open(latestReports(scene));
    if (document.querySelector('.end-screen')) this.#holdResult();
  }

  goTo(hex: HexId): void {
    const place = this.controller.lookup.hexOf(hex);
    this.playback.stop();
    this.controller.pointer.value = place;
    this.table.approach(place);
  }

  takeUp(unit: Unit | undefined): void {
    if (!unit) return;
    this.playback.stop();
    this.controller.select(unit);
    const { order, places } = this.controller.plan.peek() ?? {};
    this.goTo(order?.place ?? ((unit.steps === 0 && [...(places?.keys() ?? [])][0]) || unit.hex));
    this.table.focus();
  }

  /** The one main button: it sends the orders, or else passes the device on. */
  async proceed(confirmed = false): Promise<void> {
    const { draft, messages } = this.controller;
    if (draft.sending.peek()) return;
    if (this.localSeats.unbegun.peek()) return this.localSeats.rouse();
    if (draft.due.peek()) {
      // A second press of the button, meant for the turn before, must not throw this one away.
      if (!confirmed && draft.orders.peek().length === 0) return void (this.dialog.value = 'idle');
      const { phase } = this.controller.scene;
      this.openReports.close();
      this.controller.drop();
      messages.hush();
      const refusal = await draft.send();
      if (refusal !== undefined) return messages.say({ text: refusalWords(refusal) });
      if (this.controller.scene.phase !== phase || this.controller.scene.ending) return;
      this.room.announce(sentences(t('Orders sent.'), waitingWords(this.controller.scene)));
    }
    const next = this.localSeats.next.peek();
    if (next !== undefined) this.localSeats.passTo(next);
  }

  /** The computer drafts the side's orders, from what the side can see. Taking that back restores the person's own. */
  async suggest(): Promise<void> {
    const { draft, choosing, messages, scene: asked } = this.controller;
    const { help } = this.localSeats.port;
    if (!help || asked.seat === null || !(draft.open.peek() || choosing.choice.peek())) return;
    messages.say({ text: t('Your staff are thinking…'), kind: 'busy' });
    try {
      const question: Question = { seat: asked.seat };
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this game's own coach answers.
      const { orders, purposes, answer } = (await help.ask(question, this.localSeats.ended)) as Advice;
      if (this.controller.scene.seat !== asked.seat || this.controller.scene.phase !== asked.phase) return;
      if (answer)
        return messages.say({
          text: t('Your staff would choose: {option}.', { option: optionWords(asked, answer) }),
        });
      batch(() => {
        this.controller.drop();
        this.openReports.leave(() => this.#frameArmy(asked));
        draft.replace(orders);
        this.advice.value = { orders: draft.orders.peek(), purposes };
      });
      messages.say({
        text: t('These are your staff’s orders. Change any of them, or send them.'),
        kind: 'passing',
      });
    } catch (error) {
      if (!this.localSeats.ended.aborted)
        messages.say({ text: t('No orders were suggested: {error}', { error: messageOf(error) }) });
    }
  }

  async resign(): Promise<void> {
    const refusal = await this.localSeats.port.send(this.controller.scene.seat!, { type: 'resign' });
    if (refusal === undefined) this.localSeats.rouse();
    else this.#sayRefused(refusal);
  }

  async setStanding(standing: StandingOrders): Promise<void> {
    const refusal = await this.localSeats.setStanding(this.controller.scene.seat!, standing);
    if (refusal !== undefined) this.#sayRefused(refusal);
  }

  #sayRefused(refusal: string): void {
    this.controller.messages.say({
      text: refusal === 'offline' ? t('No connection.') : refusalWords(refusal),
    });
  }

  /** Whoever is now at the device goes on from where things stand. */
  #takeOver(scene: Scene): void {
    this.controller.drop();
    if (!this.openReports.isOpen) this.#frameArmy(scene);
    if (!scene.choice) return;
    this.openReports.add(wholeReports(scene).slice(-1), []);
    this.room.announce(nextWords(scene));
  }

  #holdResult(): void {
    if (!matchMedia(NARROW).matches) return;
    this.holdsResult.value = true;
    this.#review();
  }

  #whenRead(): Promise<void> {
    return new Promise((done) => {
      this.localSeats.ended.addEventListener('abort', () => done());
      const stop = effect(() => {
        if (this.openReports.isOpen) return;
        stop();
        this.holdsResult.value = false;
        done();
      });
    });
  }

  /** Behind the curtain too the camera moves, or it would show the next person where the last had been looking. */
  #frameArmy({ units, objectives, seat }: Scene): void {
    const own = units.filter(({ side }) => seat === null || side === seat);
    const places = (things: readonly { hex: HexId }[]): Hex[] =>
      things.map(({ hex }) => this.controller.lookup.hexOf(hex));
    this.table.frame(places([...units, ...objectives]), places(own));
  }
}

/** The phase at which the side was last shown. */
function lastSeen({ seat, ending }: Scene, noteStore: NoteStore): number {
  const noted = seat === null ? undefined : noteStore.read().drafts[seat]?.phase;
  return ending || seat === null ? Infinity : (noted ?? 0);
}

function isOwnPlacing({ rules, seat }: Scene, { step }: Report): boolean {
  const { side, activity } = rules.phases?.[step!] ?? {};
  return side === seat && (activity === 'deploy' || activity === 'replace');
}

function summaryOf(scene: Scene, fresh: readonly Report[]): string {
  // What goes on from a choice is told with its battle.
  const reports = wholeReports(scene).filter(({ phase }) => phase >= fresh[0]!.phase);
  const news = firstNews(scene, reports, SPOKEN_NEWS).map(({ headline, detail }) =>
    sentences(sentence(headline), detail),
  );
  const next = sentence(scene.ending ? verdictWords(scene) : turnName(scene, scene.turn));
  if (!isPhased(scene.rules))
    return sentences(t('Turn {turn} was played.', { turn: reports[0]!.turn }), ...news, next);
  return sentences(...news, next, !scene.ending && nextWords(scene));
}
