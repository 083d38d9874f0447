// The worker's side. Reading, replaying and sending all happen here, so that they cost a game no frame.
import { BadInput, messageOf } from '../../../core/bad-input.ts';
import type { Game, LoadGame } from '../../../core/contract.ts';
import { digest } from '../../../core/digest.ts';
import { newId } from '../../base/random.ts';
import { answerOf, send, ServerFault, failUnreachable } from '../../base/client/transport.ts';
import { gatherPictures, type Request, sendPictures } from '../../base/pictures/transfer.ts';
import { withPlays } from './held-plays.ts';
import { type Holders, inTurn } from './ledger.ts';
import { makeRound, type Snag } from './round.ts';

export type SyncRequest = {
  readonly base: string;
  readonly token: string;
  readonly playerId: string;
  readonly thorough: boolean;
};

export type Report =
  | { readonly outcome: 'done'; readonly snags: readonly Snag[] }
  | { readonly outcome: 'another tab' }
  /** There is no status if the fault is this device's. */
  | { readonly outcome: 'failed'; readonly why: string; readonly status?: number };

/** Time for the largest page on a slow line. A download that hung would keep every tab from its turn. */
const DOWNLOAD_MS = 120_000;
/** The same for the largest picture. */
const PICTURE_MS = 900_000;

export async function keepInStep(
  loadGame: LoadGame,
  request: SyncRequest,
  level: Holders['level'],
): Promise<Report> {
  // A game that did not download says nothing about the play that needs it.
  const load = (id: string): Promise<Game> =>
    loadGame(id).catch((error: unknown) =>
      error instanceof BadInput ? Promise.reject(error) : failUnreachable(),
    );
  const call =
    (downloadMs: number): Request =>
    (...values) =>
      send({ ...request, downloadMs }, ...values);
  try {
    const snags = await inTurn(newId(), () =>
      withPlays((play) =>
        makeRound({
          ...request,
          level,
          play,
          loadGame: load,
          session: digest(request.token),
          // The build names the worker's file after its content, and its own name lists the games of other packages.
          release: location.href + self.name,
          ask: async (...values) => answerOf(await call(DOWNLOAD_MS)(...values)),
          sendPictures: (ids) => sendPictures(call(DOWNLOAD_MS), ids),
          gatherPictures: (ids) => gatherPictures(call(PICTURE_MS), ids),
        }),
      ),
    );
    return snags ? { outcome: 'done', snags } : { outcome: 'another tab' };
  } catch (error) {
    return {
      outcome: 'failed',
      why: messageOf(error),
      ...(error instanceof ServerFault && { status: error.status }),
    };
  }
}
