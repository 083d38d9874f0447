import type { Game } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { clamp } from '../../../core/maths.ts';
import { rulesOf } from '../../../core/recording.ts';
import {
  LINES_AT_ONCE,
  LONGEST_SIGNAL,
  type MatchUp,
  type MatchUpdate,
  type MatchView,
} from '../../../protocol/matches.ts';
import type { Cleanup, Port } from '../../../ui/contract.ts';
import { Audience } from '../../play/live/audience.ts';
import { LookAhead } from './look-ahead.ts';
import { OFFLINE, type RemoteMatch } from './remote-match.ts';
import { t } from '../../../core/language.ts';

const GESTURE_MS = 50;

/** A hand moves in every frame. Only the latest gesture or signal of each moment is sent. */
function sparingly(remote: RemoteMatch): (message: MatchUp) => void {
  let latest: MatchUp | undefined;
  const send = (): void => {
    if (remote.connection.connected.peek()) remote.connection.send(latest!);
    latest = undefined;
  };
  return (message) => {
    if (!latest) setTimeout(send, GESTURE_MS);
    latest = message;
  };
}

function gesturesOf(remote: RemoteMatch): NonNullable<Port['gestures']> {
  const send = sparingly(remote);
  return {
    make: (numbers) => send({ type: 'gesture', numbers: [...numbers] }),
    watch: (listener) =>
      remote.onNews((news) => news.type === 'gesture' && listener(news.place, news.numbers)),
  };
}

function signalsOf(remote: RemoteMatch): NonNullable<Port['signals']> {
  const send = sparingly(remote);
  return {
    send(signal) {
      if (JSON.stringify(signal).length <= LONGEST_SIGNAL) send({ type: 'signal', signal });
    },
    watch: (listener) => remote.onNews((news) => news.type === 'signal' && listener(news.place, news.signal)),
  };
}

function historyOf(remote: RemoteMatch): NonNullable<Port['history']> {
  const moves = (): number => remote.sight!.moves ?? 0;
  return {
    moves,
    sceneAfter: (_seat, inputs) => remote.sceneAfter(clamp(inputs, 0, moves())),
    async lines(_seat, from, to) {
      const pages: Promise<readonly Json[]>[] = [];
      for (let at = Math.max(0, from), end = Math.min(to, moves()); at < end; at += LINES_AT_ONCE)
        pages.push(remote.lines(at, Math.min(LINES_AT_ONCE, end - at)));
      return (await Promise.all(pages)).flat();
    },
    get lastHere() {
      return remote.sight!.lastHere;
    },
  };
}

function chatOf(remote: RemoteMatch): NonNullable<Port['chat']> {
  const count = (more: number): void => void (remote.viewsOfChat.value = remote.viewsOfChat.peek() + more);
  return {
    watch(listener) {
      count(1);
      const stop = remote.chat.subscribe((lines) =>
        listener(
          lines.map((line) => ({ ...line, text: line.text || t('The host has removed this message.') })),
        ),
      );
      return () => {
        stop();
        count(-1);
      };
    },
    ...(remote.maySpeak && { say: (text) => remote.say(text) }),
  };
}

/** Whether a place's play has stopped for good before its end. Its view must no longer invite a move. */
export function isCutShort({ phase, places }: MatchView, place: number): boolean {
  return Boolean(places[place]?.gaveUp) || (phase === 'over' && !places[place]?.result);
}

/** A view's port to the play that a match is showing now. It keeps the last scene if later ones are withheld. */
export class RemotePort {
  readonly port: Port;
  readonly #remote: RemoteMatch;
  readonly #game: Game;
  readonly #shown: number;
  readonly #audience = new Audience(() => this.#scene);
  readonly #ahead: LookAhead | undefined;
  readonly #stopHearing: Cleanup;
  #scene: Json;
  #time = 0;
  #frame: number | undefined;

  constructor(remote: RemoteMatch, game: Game) {
    const { match, you, shown, scene, time } = remote.sight!;
    const seat = match.race ? 0 : shown;
    const rules = rulesOf(game, match.version);
    const stepMs = rules.clock?.stepMs;
    [this.#remote, this.#game, this.#shown, this.#scene] = [remote, game, shown, scene];
    if (game.foresee && stepMs !== undefined)
      this.#ahead = new LookAhead((known) => game.foresee!(known), stepMs, seat, scene, time);
    this.port = {
      seats: you === shown && !isCutShort(match, shown) ? [seat] : [],
      watch: (watched, listener) => this.#audience.watch(watched, listener),
      send: (_seat, input) => this.#send(input),
      ...(!match.race && { gestures: gesturesOf(remote) }),
      ...(!match.race && rules.signals && { signals: signalsOf(remote) }),
      ...(!match.race && rules.history && { history: historyOf(remote) }),
      chat: chatOf(remote),
      playerAt: (at) => remote.sight!.match.places[match.race ? shown : at]?.player?.name,
      time: () => remote.time,
      clock: { between: () => this.#ahead?.between(this.#time) ?? 0 },
    };
    this.#stopHearing = remote.onNews((news) => news.type === 'update' && this.#hear(news));
  }

  get scene(): Json {
    return this.#scene;
  }

  close(): void {
    this.#stopHearing();
    cancelAnimationFrame(this.#frame ?? 0);
  }

  #hear({ clock }: MatchUpdate): void {
    const { scene, time, counting, shown } = this.#remote.sight!;
    if (scene === null || shown !== this.#shown) return;
    this.#ahead?.hear(scene, time, counting ? clock : undefined, this.#remote.roundTrip, performance.now());
    // While frames are being drawn, the next one shows it.
    if (this.#ahead && this.#isGoing) this.#requestFrame();
    else if (scene !== this.#scene) this.#show(scene);
  }

  get #isGoing(): boolean {
    const { counting, match } = this.#remote.sight!;
    const isOver = match.phase === 'over' || match.places[this.#shown]?.result;
    return !isOver && (counting || this.#remote.inputsUnderWay.length > 0);
  }

  #requestFrame(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (!this.#isGoing) return;
      this.#requestFrame();
      this.#lookAhead();
    });
  }

  #lookAhead(): void {
    const [ahead, underWay] = [this.#ahead!, this.#remote.inputsUnderWay];
    this.#time = ahead.timeAt(performance.now(), underWay);
    if (ahead.advance(this.#time, underWay)) this.#show(ahead.scene);
  }

  #show(scene: Json): void {
    this.#scene = scene;
    this.#audience.show();
  }

  async #send(input: Json): Promise<string | undefined> {
    const { match } = this.#remote.sight!;
    if (match.phase === 'over' || match.places[this.#shown]?.result) return 'game-over';
    if (!this.#ahead) return this.#remote.send(input);
    if (!this.#remote.connection.connected.peek()) return OFFLINE;

    this.#lookAhead();
    const refusal = rulesOf(this.#game, match.version).refuse(this.#scene, input);
    if (refusal !== undefined) return refusal;
    const answered = this.#remote.send(input, this.#time);
    this.#lookAhead();
    this.#requestFrame();
    return answered;
  }
}
