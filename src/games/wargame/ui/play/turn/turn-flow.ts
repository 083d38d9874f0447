import { batch, effect, signal } from '@preact/signals';
import { messageOf } from '../../../../../core/bad-input.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { Room } from '../../../../../ui/contract.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import type { HexId } from '../../../rules/scenario.ts';
import type { Report, Scene, Unit } from '../../../rules/scene.ts';
import type { Advice, Question } from '../../../solver/report.ts';
import type { MapTable } from '../../../../../maps/ui/table/map-table.ts';
import { refusalWords, sideNames, turnName, verdictWords } from '../../words.ts';
import type { Command } from './controller.ts';
import { type Beat, latestReports } from '../reports/playback.ts';
import { firstNews } from '../reports/news.ts';
import type { Notebook } from './notes.ts';
import type { Projector } from '../reports/playback-clock.ts';
import { Reading } from './open-reports.ts';
import type { Seating } from './local-seats.ts';
import { SOUNDS } from './sounds.ts';

const SPOKEN_NEWS = 6;
/** Where the end screen takes the panel's place. It is the width in play.css. */
const NARROW = '(width < 64rem)';

/** Runs the turn round a `Command`: sends its orders, plays back what came of them, and moves the camera. */
export class Staff {
  readonly seating: Seating;
  readonly command: Command;
  readonly table: MapTable;
  readonly room: Room;
  readonly reading: Reading;
  readonly projector: Projector;
  /** The end screen is waiting until the last turn's report has been read. */
  readonly holdsResult = signal(false);
  readonly dialog = signal<'briefing' | 'players' | 'resign' | 'idle' | undefined>(undefined);
  /** What was last suggested in this phase. */
  readonly advice = signal<Advice | undefined>(undefined);
  readonly #review: () => void;
  #shown: Scene | undefined;

  constructor(seating: Seating, command: Command, table: MapTable, room: Room) {
    this.seating = seating;
    this.command = command;
    this.table = table;
    this.room = room;
    this.reading = new Reading(command, table);
    this.projector = this.reading.projector;
    this.#review = room.offerReview(() =>
      this.holdsResult.peek() ? this.#whenRead() : this.reading.watch(command.scene.reports),
    );
    // An order ends the reading, which gives a phone its room back.
    command.dispatches.onChange = () => this.reading.close();
  }

  /** Call it for each scene. It may be another side's, or several turns on, or in a replay an earlier one. */
  follow(scene: Scene): void {
    const before = this.#shown;
    this.#shown = scene;
    const isNewSeat = scene.seat !== before?.seat;
    const seen = isNewSeat ? lastSeen(scene, this.seating.notebook) : before.phase;
    const unsent =
      !isNewSeat && before.sent.revision === 0 && this.command.dispatches.orders.peek().length > 0;
    this.command.dispatches.follow(scene);
    if (!isNewSeat && scene.phase === before.phase && !scene.ending === !before.ending) return;

    const fresh =
      this.seating.curtain.peek() === undefined
        ? latestReports(scene).filter(({ phase }) => phase >= seen)
        : [];
    batch(() => {
      this.reading.close();
      this.command.drop();
      this.command.voice.hush();
      this.advice.value = undefined;
    });
    if (unsent && fresh.length > 0 && fresh.every(({ orders }) => orders.length === 0) && !scene.ending)
      this.command.voice.say({ text: 'The turn was played before your orders arrived, so your units held.' });
    if (isNewSeat) this.#frameArmy(scene);
    if (fresh.length === 0) return;
    this.reading.open(fresh, motionWanted());
    this.room.announce(summaryOf(scene, fresh));
    if (scene.ending && this.seating.port.seats.length > 0) this.#holdResult();
  }

  /** Call it as each beat of a film begins. */
  accompany(beat: Beat): void {
    const { kind } = beat;
    this.reading.follow(beat);
    if (kind === 'march' || kind === 'battle' || kind === 'losses' || kind === 'capture')
      this.room.sound(SOUNDS[kind]);
  }

  toggleReport(): void {
    const { plan, inspected, scene } = this.command;
    const isShown = this.reading.isOpen && !plan.peek() && !inspected.peek();
    this.command.drop();
    if (isShown) return this.reading.leave(() => this.#frameArmy(scene));
    this.reading.open(latestReports(scene), false);
    if (document.querySelector('.end-screen')) this.#holdResult();
  }

  goTo(hex: HexId): void {
    const place = this.command.chart.hexOf(hex);
    this.projector.stop();
    this.command.pointer.value = place;
    this.table.approach(place);
  }

  takeUp(unit: Unit | undefined): void {
    if (!unit) return;
    this.goTo(unit.hex);
    this.command.select(unit);
    this.table.focus();
  }

  /** The one main button: it sends the orders, or else passes the device on. */
  async proceed(confirmed = false): Promise<void> {
    const { dispatches, voice } = this.command;
    if (dispatches.sending.peek()) return;
    if (dispatches.due.peek()) {
      // A second press of the button, meant for the turn before, must not throw this one away.
      if (!confirmed && dispatches.orders.peek().length === 0) return void (this.dialog.value = 'idle');
      const { phase } = this.command.scene;
      this.reading.close();
      this.command.drop();
      voice.hush();
      const refusal = await dispatches.send();
      if (refusal !== undefined) return voice.say({ text: refusalWords(refusal) });
      if (this.command.scene.phase !== phase || this.command.scene.ending) return;
      this.room.announce(`Orders sent. ${waitingWords(this.command.scene)}`);
    }
    const next = this.seating.next.peek();
    if (next !== undefined) this.seating.passTo(next);
  }

  /** The computer drafts the side's orders, from what the side can see. Taking that back restores the person's own. */
  async suggest(): Promise<void> {
    const { dispatches, voice, scene: asked } = this.command;
    const { help } = this.seating.port;
    if (!help || asked.seat === null || !dispatches.open.peek()) return;
    voice.say({ text: 'Your staff are thinking…', kind: 'busy' });
    try {
      const question: Question = { seat: asked.seat };
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this game's own coach answers.
      const { orders, purposes } = (await help.ask(question, this.seating.ended)) as Advice;
      if (this.command.scene.seat !== asked.seat || this.command.scene.phase !== asked.phase) return;
      batch(() => {
        this.command.drop();
        this.reading.leave(() => this.#frameArmy(asked));
        dispatches.replace(orders);
        this.advice.value = { orders: dispatches.orders.peek(), purposes };
      });
      voice.say({
        text: 'These are your staff’s orders. Change any of them, or send them.',
        kind: 'passing',
      });
    } catch (error) {
      if (!this.seating.ended.aborted) voice.say({ text: `No orders were suggested: ${messageOf(error)}` });
    }
  }

  async resign(): Promise<void> {
    const refusal = await this.seating.port.send(this.command.scene.seat!, { type: 'resign' });
    if (refusal === undefined) this.seating.rouse();
    else this.command.voice.say({ text: refusal === 'offline' ? 'No connection.' : refusalWords(refusal) });
  }

  #holdResult(): void {
    if (!matchMedia(NARROW).matches) return;
    this.holdsResult.value = true;
    this.#review();
  }

  #whenRead(): Promise<void> {
    return new Promise((done) => {
      this.seating.ended.addEventListener('abort', () => done());
      const stop = effect(() => {
        if (this.reading.isOpen) return;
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
      things.map(({ hex }) => this.command.chart.hexOf(hex));
    this.table.frame(places([...units, ...objectives]), places(own));
  }
}

export function waitingWords(scene: Scene): string {
  const awaited = scene.standings.flatMap((standing, seat) => (standing.awaited ? [seat] : []));
  return `Waiting for ${sideNames(scene, awaited)}.`;
}

/** The phase at which the side was last shown. */
function lastSeen({ seat, ending }: Scene, notebook: Notebook): number {
  const noted = seat === null ? undefined : notebook.read().drafts[seat]?.phase;
  return ending || seat === null ? Infinity : (noted ?? 0);
}

function summaryOf(scene: Scene, reports: readonly Report[]): string {
  const news = firstNews(scene, reports, SPOKEN_NEWS).map(({ headline, detail }) =>
    detail ? `${headline}. ${detail}` : `${headline}.`,
  );
  const next = scene.ending ? verdictWords(scene) : turnName(scene, scene.turn);
  return [`Turn ${reports[0]!.turn} was played.`, ...news, `${next}.`].join(' ');
}
