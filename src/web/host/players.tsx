import { IdCard, Pencil, UserRoundPlus, UserRoundX } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { about, BadInput, quote } from '../../core/bad-input.ts';
import { parseName } from '../../core/design.ts';
import { t } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import { type ListedPlayer, MOST_CARDS, type PlayerList, type SignInCard } from '../../protocol/host.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Choice } from '../../ui/widgets/fields.tsx';
import { dateOnly } from '../../ui/words.ts';
import { ask, request } from '../base/client/api.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { askHostAgain } from '../base/host.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import { goTo } from '../base/page/router.ts';
import { cards, CARDS, keepCards } from './cards.tsx';
import { removingPlayer } from './deeds.ts';
import { type Deed, Row, Rows, sizeOf, useDeeds, useListing } from './parts.tsx';
import { RenameDialog } from './rename.tsx';

const ORDERS = [
  ['name', t('Name')],
  ['new', t('Newest')],
  ['size', t('Most stored')],
] as const;

function mayHaveCard({ isHost, isFromElsewhere }: ListedPlayer): boolean {
  return !isHost && !isFromElsewhere;
}

function makingCards(ids: readonly string[]): Deed {
  return {
    question: {
      title: t('{count, plural, one {Make a new card?} other {Make # new cards?}}', { count: ids.length }),
      text: t('Their old cards and recovery codes will stop working. Devices that are signed in stay so.'),
      action: t('Make the cards'),
    },
    async work() {
      for (let from = 0; from < ids.length; from += MOST_CARDS) {
        const some = ids.slice(from, from + MOST_CARDS);
        keepCards((await ask<{ cards: SignInCard[] }>('POST', 'host/cards', { ids: some })).cards);
      }
      goTo(CARDS);
    },
  };
}

function demoting({ id, name }: ListedPlayer): Deed {
  return {
    question: {
      title: t('Should {name} stop being a host?', { name }),
      text: t('They keep their profile. Only a new link from the server can make them a host again.'),
      action: t('Make them a player'),
    },
    work: () => request('DELETE', `host/hosts/${id}`).then(() => askHostAgain()),
  };
}

export function Players(): VNode {
  const [order, setOrder] = useState<(typeof ORDERS)[number][0]>('name');
  const { answer, search, foot, askAgain } = useListing<PlayerList>('host/players', t('A name'), order);
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const { act, dialog } = useDeeds(askAgain);
  const [open, setOpen] = useState<ListedPlayer | 'adding'>();
  const close = (): void => setOpen(undefined);
  const closeAnd = (deed: Deed): void => (close(), act(deed));
  const shown = answer?.players.filter(mayHaveCard).map(({ id }) => id) ?? [];
  const areAllChosen = shown.every((id) => chosen.includes(id));
  const choose = (ids: readonly string[], on: boolean): void =>
    setChosen((old) => [...old.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);

  function remove(player: ListedPlayer): void {
    choose([player.id], false);
    closeAnd(removingPlayer(player));
  }

  return (
    <>
      <div class="buttons filling">
        <Button icon={UserRoundPlus} look="primary" onClick={() => setOpen('adding')}>
          {t('Add players')}
        </Button>
        {cards.value.length > 0 && (
          <Button icon={IdCard} href={CARDS}>
            {t('{count, plural, one {# card} other {# cards}} to print', { count: cards.value.length })}
          </Button>
        )}
      </div>
      <section class="card">
        <div class="host-filters">
          {search}
          <Choice label={t('Order')} choices={ORDERS} value={order} onChange={setOrder} />
        </div>
        {shown.length > 0 && (
          <label class="tick">
            <input type="checkbox" checked={areAllChosen} onChange={() => choose(shown, !areAllChosen)} />
            {t('Tick all of these, for new sign-in cards')}
          </label>
        )}
        <Rows label={t('Players')}>
          {answer?.players.map((player) => (
            <Row
              key={player.id}
              before={
                <label class="tick">
                  {mayHaveCard(player) && (
                    <input
                      type="checkbox"
                      aria-label={player.name}
                      checked={chosen.includes(player.id)}
                      onChange={() => choose([player.id], !chosen.includes(player.id))}
                    />
                  )}
                </label>
              }
              title={<PlayerName name={player.name} />}
              notes={[
                `${dateOnly(player.createdAt)} · ${sizeOf(player.storedBytes)}`,
                player.isFromElsewhere && t('From another server'),
              ]}
            >
              <IconButton
                icon={Pencil}
                label={t('Look after {name}', { name: player.name })}
                onClick={() => setOpen(player)}
              />
            </Row>
          ))}
        </Rows>
        {answer?.players.length === 0 && <p class="soft">{t('No player has that name.')}</p>}
        {foot}
      </section>
      {chosen.length > 0 && (
        <div class="host-chosen buttons filling">
          <Button icon={IdCard} look="primary" onClick={() => act(makingCards(chosen))}>
            {t('{count, plural, one {Make # new card} other {Make # new cards}}', { count: chosen.length })}
          </Button>
        </div>
      )}
      {open === 'adding' && <AddDialog onClose={close} />}
      {typeof open === 'object' && (
        <RenameDialog player={open} onDone={askAgain} onClose={close}>
          {mayHaveCard(open) && (
            <Button icon={IdCard} onClick={() => closeAnd(makingCards([open.id]))}>
              {t('Make a new sign-in card')}
            </Button>
          )}
          <Button icon={UserRoundX} onClick={() => (open.isHost ? closeAnd(demoting(open)) : remove(open))}>
            {open.isHost ? t('Make them a player') : t('Remove the player')}
          </Button>
        </RenameDialog>
      )}
      {dialog}
    </>
  );
}

/** One name to a line. A row from a spreadsheet has tabs in it, which count as spaces. */
function namesIn(text: string): string[] {
  const lines = text.split('\n').filter(isVisible);
  if (lines.length === 0) throw new BadInput(t('type a name first'));
  if (lines.length > MOST_CARDS)
    throw new BadInput(
      t('there are {count} names. Add up to {most} at a time', { count: lines.length, most: MOST_CARDS }),
    );
  return lines.map((line) => {
    try {
      return parseName(line.replaceAll(/\s+/g, ' '));
    } catch (error) {
      throw about(quote(line), [], error);
    }
  });
}

function AddDialog({ onClose }: { onClose: () => void }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const { busy, fault, attempt } = useAttempt();

  async function add(): Promise<void> {
    const names = namesIn(field.current!.value);
    keepCards((await ask<{ cards: SignInCard[] }>('POST', 'host/players', { names })).cards);
    goTo(CARDS);
  }

  return (
    <Dialog title={t('Add players')} onClose={onClose}>
      <label class="field host-names">
        {t('Their names, one on each line')}
        <textarea ref={field} rows={7} autocapitalize="words" spellcheck={false} />
      </label>
      <small>{t('Each gets a profile, and a card to sign in with. You can paste a class’s list.')}</small>
      {fault}
      <div class="buttons">
        <Button icon={UserRoundPlus} look="primary" disabled={busy} onClick={() => attempt(add)}>
          {t('Add them')}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}
