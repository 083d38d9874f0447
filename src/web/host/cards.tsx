// Sign-in cards. The server cannot show a code again, so the cards stay with this tab until the host has done with them.
import { signal } from '@preact/signals';
import { IdCard, Printer } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Overview, SignInCard } from '../../protocol/host.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { HOST, PROFILE } from '../base/addresses.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { isOutward, QrCode } from '../base/page/qr-code.tsx';
import { goTo } from '../base/page/router.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { type Deed, useDeeds } from './parts.tsx';
import './cards.css';

export const CARDS = `${HOST}#cards`;
const PLAYERS = `${HOST}#players`;
const KEPT = 'pastimery.cards.1';

export const cards = signal<readonly SignInCard[]>(
  quietly(() => JSON.parse(sessionStorage.getItem(KEPT) ?? '[]')) ?? [],
);

function setCards(all: readonly SignInCard[]): void {
  cards.value = all;
  quietly(() => sessionStorage.setItem(KEPT, JSON.stringify(all)));
}

/** A player's new card replaces their old one, whose code no longer works. */
export function keepCards(added: readonly SignInCard[]): void {
  setCards([...cards.peek().filter(({ id }) => !added.some((card) => card.id === id)), ...added]);
}

const FINISHING: Deed = {
  question: {
    title: t('Have you printed the cards?'),
    text: t('These codes cannot be shown again. You can make a new card for anyone at any time.'),
    action: t('Put them away'),
  },
  async work() {
    setCards([]);
    goTo(PLAYERS, 'replaceState');
  },
};

export function Cards(): VNode {
  const { answer } = useAnswer<Overview>('host/overview');
  const { act, dialog } = useDeeds(() => {});
  // The host may be at the server's own keyboard, and the class is not.
  const site = [document.baseURI, ...(answer?.addresses ?? [])].find(isOutward) ?? document.baseURI;
  if (cards.value.length === 0)
    return (
      <section class="card centred">
        <IdCard size={44} />
        <p>{t('There are no cards to print. Add some players, or tick those who need a new card.')}</p>
        <Button href={PLAYERS}>{t('Players')}</Button>
      </section>
    );
  return (
    <>
      <section class="card">
        <p>{t('Print these, and cut them out. Whoever has a card can sign in as that player.')}</p>
        {answer && !isOutward(site) && (
          <p class="soft">
            {t(
              'Their address works only on this machine. To let other devices in, start the server with “--host 0.0.0.0”.',
            )}
          </p>
        )}
        <div class="buttons filling">
          <Button icon={Printer} look="primary" onClick={() => print()}>
            {t('Print')}
          </Button>
          <Button onClick={() => act(FINISHING)}>{t('Done')}</Button>
        </div>
      </section>
      <ul class="sign-in-cards" aria-label={t('Sign-in cards')}>
        {cards.value.map((card) => (
          <SignIn key={card.id} card={card} address={new URL(PROFILE, site).href} />
        ))}
      </ul>
      {dialog}
    </>
  );
}

function SignIn({ card: { name, recoveryCode }, address }: { card: SignInCard; address: string }): VNode {
  return (
    <li>
      <header>
        <img src="icon.svg" alt="" width={28} height={28} />
        <bdi>{name}</bdi>
      </header>
      <QrCode link={`${address}#code=${recoveryCode}`} />
      <div>
        <p>{t('Scan the square. Or open this address, choose “I have a code”, and type yours.')}</p>
        <b dir="ltr">{address}</b>
      </div>
      <code dir="ltr">{recoveryCode}</code>
      <p>{t('This code is your password. Keep it to yourself.')}</p>
    </li>
  );
}
