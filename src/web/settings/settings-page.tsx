import { MonitorDown, RotateCcw, Upload, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { AppearancePicker } from '../../ui/cards/appearance-picker.tsx';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Choice, Switch } from '../../ui/widgets/fields.tsx';
import { PROFILE } from '../base/addresses.ts';
import { profile } from '../base/client/profile.ts';
import { hasServer } from '../base/host.ts';
import { ExportButton, MAY_BE_CLEARED } from './storage-warning.tsx';
import { importExport, importReport } from './import.ts';
import { canWorkOffline, install, offlineReady, update } from '../base/page/offline.ts';
import { Card, Page } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { LanguageChoice } from './language-choice.tsx';
import { isPersistent } from './persistence.ts';
import { changeSettings, looks, settings } from '../base/storage/settings.ts';
import { NotificationSwitch } from '../online/turns/notification-switch.tsx';

export function SettingsPage({ site }: { site: Site }): VNode {
  const chosen = settings.value;
  const hands = [
    ['left', t('Left-handed')],
    ['right', t('Right-handed')],
  ] as const;
  return (
    <Page title={t('Settings')}>
      <Card title={t('Look and feel')}>
        <LanguageChoice />
        <Choice
          label={t('Theme')}
          choices={[
            ['system', t('Automatic')],
            ['light', t('Light')],
            ['dark', t('Dark')],
          ]}
          value={chosen.theme}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Choice
          label={t('Hand')}
          hint={t('A game’s own buttons go on this side.')}
          // Each lies on its own side.
          choices={document.dir === 'rtl' ? hands.toReversed() : hands}
          value={chosen.hand}
          onChange={(hand) => changeSettings({ hand })}
        />
        <Switch
          label={t('Sound effects')}
          on={chosen.effects}
          onChange={(effects) => changeSettings({ effects })}
        />
        <Switch
          label={t('Music')}
          hint={t('In the arcade games, and at the end of a game.')}
          on={chosen.music}
          onChange={(music) => changeSettings({ music })}
        />
        <Switch
          label={t('One-key shortcuts')}
          hint={t('Such as N for a new game and P to pause.')}
          on={chosen.shortcuts}
          onChange={(shortcuts) => changeSettings({ shortcuts })}
        />
      </Card>
      <Card title={t('Felt and cards')}>
        <AppearancePicker looks={looks} />
      </Card>
      {profile.value && <NotificationSwitch />}
      <YourData site={site} />
      <Offline />
      <p>
        <small>
          {t('Pastimery is free software under the MIT licence.')}{' '}
          <a href="licences.txt" target="_blank">
            {t('Credits and licences')}
          </a>
        </small>
      </p>
    </Page>
  );
}

function YourData({ site }: { site: Site }): VNode {
  const report = importReport.value;
  useLayoutEffect(() => () => void (importReport.value = undefined), []);
  return (
    <Card title={t('Your data')}>
      <p class="soft">
        {profile.value
          ? t(
              'Your games, levels, maps, records and settings are in this browser. Your profile keeps a copy of the games and levels.',
            )
          : t('Your games, levels, maps, records and settings stay in this browser.')}{' '}
        {t(
          'Export them for safe keeping, or to take them to another device. Importing adds to what is here.',
        )}
      </p>
      {isPersistent.value === false && (
        <p class="soft">
          {MAY_BE_CLEARED} {t('Safari does so after seven days. An installed app is safer.')}
        </p>
      )}
      <div class="buttons opens-files">
        <ExportButton site={site} />
        <FileButton icon={Upload} onFile={(file) => importExport(site, file)}>
          {t('Import')}
        </FileButton>
        {(hasServer() || profile.value) && (
          <Button icon={UserRound} href={PROFILE}>
            {t('Profile')}
          </Button>
        )}
      </div>
      {report && (
        <p class={report.isFault ? 'fault user-text' : 'user-text'} role="alert">
          {report.text}
        </p>
      )}
      {report?.offer && (
        <div class="buttons">
          <Button onClick={report.offer[1]}>{report.offer[0]}</Button>
        </div>
      )}
    </Card>
  );
}

function Offline(): VNode {
  const state = offlineReady.value
    ? t(
        'Every game is on this device and works with no connection. Your browser’s menu can install it as an app.',
      )
    : t('The games have not been stored for offline play yet.');
  return (
    <Card title={t('Offline')}>
      <p class="soft">
        {canWorkOffline
          ? state
          : t('Browsers allow offline play only over HTTPS. Everything else works here.')}
      </p>
      {(install.value ?? update.value) && (
        <div class="buttons">
          {update.value && (
            <Button icon={RotateCcw} look="primary" onClick={update.value}>
              {t('Get the new version')}
            </Button>
          )}
          {install.value && (
            <Button icon={MonitorDown} onClick={install.value}>
              {t('Install as an app')}
            </Button>
          )}
        </div>
      )}
    </Card>
  );
}
