import { batch, signal } from '@preact/signals';
import { messageOf } from '../../../../core/bad-input.ts';
import type { Hex } from '../../../../kits/hex/index.ts';
import type { Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { HexId } from '../../rules/scenario.ts';
import type { Report, Scene, Unit } from '../../rules/scene.ts';
import type { Advice, Question } from '../../solver/report.ts';
import type { MapTable } from '../table/map-table.ts';
import { refusalWords, sideNames, turnName, verdictWords } from '../words.ts';
import type { Command } from './command.ts';
import { type Beat, filmOf, latestReports } from './film.ts';
import { firstNews } from './news.ts';
import type { Notebook } from './notebook.ts';
import { Projector } from './projector.ts';
import type { Seating } from './seating.ts';
import { SOUNDS } from './sounds.ts';

const SPOKEN_NEWS = 6;
/** Pixels to the hex down to which the camera draws back to keep a film's action in sight. */
const FILM_SCALE = 30;

/** Runs the turn round a `Command`: sends its orders, plays back what came of them, and moves the camera. */
export class Staff {
  readonly seating: Seating;
  readonly command: Command;
  readonly table: MapTable;
  readonly room: Room;
  readonly projector = new Projector();
  /** The reports that are open in the panel. */
  readonly reading = signal<readonly Report[]>([]);
  readonly dialog = signal<'briefing' | 'players' | 'resign' | 'idle' | undefined>(undefined);
  /** What was last suggested in this phase. */
  readonly advice = signal<Advice | undefined>(undefined);
  #shown: Scene | undefined;

  constructor(seating: Seating, command: Command, table: MapTable, room: Room) {
    this.seating = seating;
    this.command = command;
    this.table = table;
    this.room = room;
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
      this.projector.stop();
      this.command.drop();
      this.command.voice.hush();
      this.reading.value = fresh;
      this.advice.value = undefined;
    });
    if (unsent && fresh.length > 0 && fresh.every(({ orders }) => orders.length === 0) && !scene.ending)
      this.command.voice.say({ text: 'The turn was played before your orders arrived, so your units held.' });
    if (isNewSeat) this.#frameArmy(scene);
    if (fresh.length > 0 && motionWanted()) void this.watch(fresh);
    if (fresh.length > 0) this.room.announce(summaryOf(scene, fresh));
  }

  /** Resolves when the film ends or is skipped. */
  watch(reports: readonly Report[]): Promise<void> {
    const { scene, chart } = this.command;
    this.command.drop();
    const moves = reports.flatMap(({ rounds }) => rounds.flatMap((round) => round.moves));
    const hexes = [
      ...moves.flatMap(({ from, to }) => [from, to]),
      ...reports.flatMap(({ battles }) => battles.map(({ hex }) => hex)),
    ];
    this.projector.stop();
    const goBack = this.table.include(
      hexes.map((hex) => chart.hexOf(hex)),
      FILM_SCALE,
    );
    return this.projector.play(
      reports.flatMap((report) => filmOf(scene, report)),
      goBack,
    );
  }

  /** Call it as each beat of a film begins. */
  accompany({ kind, focus }: Beat): void {
    if (focus) this.table.reveal(this.command.chart.hexOf(focus), 3);
    if (kind === 'march' || kind === 'battle' || kind === 'losses' || kind === 'capture')
      this.room.sound(SOUNDS[kind]);
  }

  toggleReport(): void {
    const { plan, inspected, scene } = this.command;
    const isOpen = this.reading.peek().length > 0 && !plan.peek() && !inspected.peek();
    this.command.drop();
    this.reading.value = isOpen ? [] : latestReports(scene);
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
      this.projector.stop();
      this.command.drop();
      voice.hush();
      this.reading.value = [];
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
        this.reading.value = [];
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
  const news = firstNews(scene, reports, SPOKEN_NEWS).map(
    ({ headline, detail = '' }) => `${headline}. ${detail}`,
  );
  const next = scene.ending ? verdictWords(scene) : turnName(scene, scene.turn);
  return [`Turn ${reports[0]!.turn} was played.`, ...news, `${next}.`].join(' ');
}
