import { batch, computed, signal } from '@preact/signals';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Report } from '../../../rules/scene.ts';
import type { MapTable } from '../../../../../maps/ui/table/map-table.ts';
import type { Controller } from './controller.ts';
import { type Beat, beatsOf } from '../reports/playback.ts';
import { firstNews } from '../reports/news.ts';
import { latestReports } from '../reports/phase-reports.ts';
import { unitOf } from '../../../planning/places.ts';
import { PlaybackClock } from '../reports/playback-clock.ts';

export const MOST_ITEMS = 100;
/** Pixels to the hex down to which the camera draws back to keep a playback's action in sight. */
const PLAYBACK_SCALE = 30;

/** The reports that are open in the panel, their playback, and the camera that keeps their battles in sight. */
export class OpenReports {
  readonly playback = new PlaybackClock();
  readonly reports = signal<readonly Report[]>([]);
  readonly news = computed(() => firstNews(this.#controller.scene, this.reports.value, MOST_ITEMS));
  /** They came by themselves and have no news, so only their marches show, on the map. */
  readonly quiet = computed(() => this.#since.value !== undefined && this.news.value.length === 0);
  /** The first number of the reports that have been added since they were last closed. */
  readonly #since = signal<number | undefined>(undefined);
  readonly #controller: Controller;
  readonly #table: MapTable;
  /** Takes the camera back to where it was before the reports were opened. */
  #goBack: (() => void) | undefined;
  /** The scale at which battles were last shown. A camera that is still there is not where the player put it. */
  #shownAt: number | undefined;
  /** The report that the camera has been set for. */
  #framed: Report | undefined;

  constructor(controller: Controller, table: MapTable) {
    this.#controller = controller;
    this.#table = table;
    // On a phone the panel grows for a report, and on a wide screen the result stands beside it.
    table.onResize = () => this.#showBattles();
  }

  get isOpen(): boolean {
    return this.reports.value.length > 0;
  }

  /** `played` are played back first. */
  open(reports: readonly Report[], played: readonly Report[] = []): void {
    this.playback.stop();
    if (!this.isOpen && this.#table.viewport.camera.scale !== this.#shownAt)
      this.#goBack = this.#table.mark();
    this.reports.value = reports;
    this.#since.value = undefined;
    if (played.length > 0) void this.watch(played);
    else this.#showBattles();
  }

  /** Phases can follow each other faster than they can be watched, so these go on from any that are open, up to a turn's worth. */
  add(fresh: readonly Report[], played: readonly Report[]): void {
    const { scene } = this.#controller;
    const since = this.#since.peek() ?? fresh[0]!.phase;
    const reports = latestReports(scene).filter(({ phase }) => phase >= since);
    batch(() => {
      if (this.playback.beat.peek()) {
        this.reports.value = reports;
        this.playback.extend(played.flatMap((report) => beatsOf(scene, report)));
      } else this.open(reports, played);
      this.#since.value = since;
    });
  }

  /** The camera stays where it is, since the player may be at work there. */
  close(): void {
    this.reports.value = [];
    this.#since.value = undefined;
    this.playback.stop();
  }

  /** Closes them, and goes back to a view that can be played in. */
  leave(otherwise: () => void): void {
    if (!this.isOpen) return;
    this.close();
    if (!this.#table.isReadable) (this.#goBack ?? otherwise)();
  }

  /** Resolves when the playback ends or is skipped. */
  watch(reports: readonly Report[]): Promise<void> {
    this.#controller.drop();
    this.playback.stop();
    const goBack = this.#table.mark();
    this.#frame(reports);
    return this.playback.play(
      reports.flatMap((report) => beatsOf(this.#controller.scene, report)),
      () => (fieldsOf(this.reports.peek()).length > 0 ? this.#showBattles() : goBack?.()),
    );
  }

  /** Call it as each beat of a playback begins. */
  follow({ focus, report }: Beat): void {
    if (report.phase > (this.#framed?.phase ?? 0)) this.#frame([report]);
    this.#table.include(this.#places(focus), 0);
  }

  #frame(reports: readonly Report[]): void {
    const moves = reports.flatMap(({ rounds }) => rounds.flatMap((round) => round.moves));
    const hexes = [...moves.flatMap(({ from, to }) => [from, to]), ...fieldsOf(reports)];
    this.#table.include(this.#places(hexes), PLAYBACK_SCALE);
    this.#framed = reports.at(-1);
  }

  #showBattles(): void {
    const { plan, choosing, lookup, scene } = this.#controller;
    if (this.playback.beat.peek() || plan.peek()) return;
    const choice = choosing.choice.peek();
    if (choice) {
      const hex = choice.about === 'retreat' ? unitOf(scene, choice.options[0]!.unit!)?.hex : choice.hex;
      return hex ? this.#table.approach(lookup.hexOf(hex)) : undefined;
    }
    const { camera } = this.#table.viewport;
    const before = camera.scale;
    this.#table.include(this.#places(fieldsOf(this.reports.peek())), 0);
    if (camera.scale < before) this.#shownAt = camera.scale;
  }

  #places(hexes: readonly HexId[]): Hex[] {
    return hexes.map((hex) => this.#controller.lookup.hexOf(hex));
  }
}

/** Where there was fighting, where the beaten went, and what was taken. */
function fieldsOf(reports: readonly Report[]): HexId[] {
  return reports.flatMap(({ battles, retreats, captures }) => [
    ...[...battles, ...captures].map(({ hex }) => hex),
    ...retreats.moves.map(({ to }) => to),
  ]);
}
