import { Check, Copy, Eye, Pencil, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { trimmedName } from '../../../core/words.ts';
import { type Links, LONGEST_AUTHOR, type NewLink } from '../../../protocol/maps.ts';
import { copyField } from '../../../ui/clipboard.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { TextField } from '../../../ui/widgets/fields.tsx';
import { dateAndTime } from '../../../ui/words.ts';
import { ask, request } from '../../base/client/api.ts';
import { useAttempt } from '../../base/client/use-attempt.tsx';
import { isHostReachable } from '../../base/host.ts';
import { type Link, sharedMapAddress } from './links.ts';
import type { ServerCopy } from './server-copy.ts';
import './invitations.css';

type Invitation = Links['links'][number];

/** The owner's links. */
export function Invitations({ server, link }: { server: ServerCopy; link: Link }): VNode {
  const [all, setAll] = useState<readonly Invitation[]>([]);
  const [label, setLabel] = useState('');
  const { busy, fault, attempt } = useAttempt();
  const route = `maps/${link.id}/links`;
  const list = async (): Promise<void> => setAll((await ask<Links>('GET', route)).links.toReversed());
  useLayoutEffect(() => attempt(async () => ((await isHostReachable()) ? list() : undefined)), []);

  async function invite(role: Invitation['role']): Promise<void> {
    const { id, key } = await ask<NewLink>('POST', route, {
      role,
      label: label.trim().slice(0, LONGEST_AUTHOR),
    });
    server.change({ made: { ...link.made, [id]: key } });
    setLabel('');
    await list();
  }

  async function withdraw({ id }: Invitation): Promise<void> {
    await request('DELETE', `${route}/${id}`);
    const { [id]: _withdrawn, ...made } = link.made;
    server.change({ made });
    await list();
  }

  return (
    <section class="map-form">
      <TextField
        label={t('Invite by a link')}
        placeholder={t('Who is it for? (optional)')}
        value={label}
        onInput={setLabel}
      />
      <div class="buttons">
        <Button icon={Pencil} disabled={busy} onClick={() => attempt(() => invite('editor'))}>
          {t('To edit')}
        </Button>
        <Button icon={Eye} disabled={busy} onClick={() => attempt(() => invite('viewer'))}>
          {t('To view')}
        </Button>
      </div>
      <small>
        {t(
          'Editors also get the map’s whole history: who wrote what, and all that was overwritten, deleted or cropped, and every secret. Viewers get only the players’ map as it stands.',
        )}
      </small>
      {fault}
      <ul class="map-invitations user-text" aria-label={t('Links')} hidden={all.length === 0}>
        {all.map((each) => (
          <Row
            key={each.id}
            invitation={each}
            address={
              link.made[each.id] &&
              new URL(sharedMapAddress(link.id, link.made[each.id]), document.baseURI).href
            }
            onWithdraw={() => attempt(() => withdraw(each))}
          />
        ))}
      </ul>
    </section>
  );
}

type RowProps = { invitation: Invitation; address: string | undefined; onWithdraw: () => void };

function Row({ invitation: { role, label, createdAt }, address, onWithdraw }: RowProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const [asking, setAsking] = useState(false);
  const name = t('{who} can {role, select, editor {edit} other {view}}', {
    who: trimmedName(label) || t('Anyone with the link'),
    role,
  });
  return (
    <li class="map-row">
      <label class="field">
        {name}
        {address ? (
          <input
            ref={field}
            readOnly
            value={address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        ) : (
          <small>{t('Made on another device, {date}', { date: dateAndTime(createdAt) })}</small>
        )}
      </label>
      {address && (
        <IconButton
          icon={copied ? Check : Copy}
          label={copied ? t('Copied: {name}', { name }) : t('Copy: {name}', { name })}
          onClick={() => void copyField(field.current!).then(setCopied)}
        />
      )}
      <IconButton icon={Trash2} label={t('Withdraw: {name}', { name })} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={t('Withdraw this link?')}
          text={t('It will stop working for everyone who has it. They keep their copies.')}
          action={t('Withdraw it')}
          onConfirm={onWithdraw}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
