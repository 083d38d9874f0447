import { CloudUpload, RefreshCw, Unlink } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { writeHexmap } from '../../../maps/document/hexmap-file.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { Switch } from '../../../ui/widgets/fields.tsx';
import { ask, findServer, request, ServerFault } from '../../base/client/api.ts';
import { needProfile } from '../../profile/join.tsx';
import { useAttempt } from '../../base/client/use-attempt.tsx';
import type { Site } from '../../base/site.ts';
import type { Autosave } from '../storage/autosave.ts';
import { Invitations } from './invitations.tsx';
import { type Link, newLink } from './links.ts';
import type { ServerCopy } from './server-copy.ts';

type Props = { site: Site; editor: Editor; autosave: Autosave; server: ServerCopy; onClose: () => void };

/** The server's part of the dialog. A file host has none. */
export function ServerSection(props: Props): VNode {
  const link = props.server.link.value;
  return link ? <Shared {...props} link={link} /> : <Unshared {...props} />;
}

function Unshared({ site, editor, autosave, server }: Props): VNode | null {
  const [isOffered, setOffered] = useState(false);
  const { busy, fault, attempt } = useAttempt();
  // Offline, there may well be one, and pressing will say that it is out of reach.
  useLayoutEffect(
    () =>
      void findServer()
        .then(Boolean, () => true)
        .then(setOffered),
    [],
  );
  if (!isOffered) return null;

  async function put(): Promise<void> {
    if (!(await needProfile(site, t('A map on the server needs an owner, who decides who may see it.'))))
      return;
    const { id } = await ask<{ id: string }>('POST', 'maps', writeHexmap(editor.map));
    autosave.adopt();
    server.change(newLink(id, 'owner'));
  }

  return (
    <section class="map-form">
      <h3>{t('Live')}</h3>
      <p class="soft">
        {t('On the server, others can edit or watch it with you. Only those you invite can see it.')}
      </p>
      <Button icon={CloudUpload} look="primary" disabled={busy} onClick={() => attempt(put)}>
        {busy ? t('Sending…') : t('Put it on the server')}
      </Button>
      {fault}
    </section>
  );
}

function Shared({ site, server, link, onClose }: Props & { link: Link }): VNode {
  const { busy, fault, attempt } = useAttempt();
  const [isInStep, setInStep] = useState(false);
  const [asking, setAsking] = useState(false);
  const isRefused = server.contact.value === 'refused';
  const removes = link.role === 'owner' && !isRefused;

  async function sync(): Promise<void> {
    setInStep(false);
    if (link.role === 'owner' && !(await needProfile(site, t('Sign in as the map’s owner.')))) return;
    if (await server.sync()) onClose();
    else setInStep(true);
  }

  async function part(): Promise<void> {
    if (removes) {
      // Others' last edits would go with it.
      await server.sync();
      server.change({ syncing: false });
      await request('DELETE', `maps/${link.id}`).catch((error: unknown) => {
        if (!(error instanceof ServerFault && error.status === 404)) throw error;
      });
    }
    await server.viewer?.store();
    server.change(undefined);
  }

  return (
    <>
      {removes && <Invitations server={server} link={link} />}
      <section class="map-form">
        <Switch
          label={t('Sync as I work')}
          hint={
            link.syncing
              ? t('Edits come and go as they are made.')
              : t('Nothing comes or goes until you press Sync.')
          }
          on={link.syncing}
          onChange={(syncing) => server.change({ syncing })}
        />
        <div class="buttons">
          <Button
            icon={RefreshCw}
            look={link.syncing ? 'plain' : 'primary'}
            disabled={busy}
            onClick={() => attempt(sync)}
          >
            {t('Sync')}
          </Button>
          <Button icon={Unlink} look="quiet" disabled={busy} onClick={() => setAsking(true)}>
            {removes ? t('Stop sharing') : t('Make it my own')}
          </Button>
        </div>
        {!isRefused && fault}
        {isInStep && server.hasAll.value && <p role="status">{t('In step. Nothing new came in.')}</p>}
      </section>
      {asking && (
        <Confirm
          title={removes ? t('Take it off the server?') : t('Part from the server’s copy?')}
          text={
            removes
              ? t('Its links will stop working. You, and everyone who has opened it, keep a copy.')
              : server.viewer
                ? t(
                    'This copy will be a new map, yours to edit. It will not sync or merge with the shared one.',
                  )
                : t('This copy will no longer sync. It can still be merged by file.')
          }
          action={removes ? t('Take it off') : t('Make it my own')}
          onConfirm={() => attempt(part)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
