import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { Switch } from '../../../ui/widgets/fields.tsx';
import { Card } from '../../base/page/page.tsx';
import { areNotificationsOn, canNotify, setNotifications } from './notifications.ts';

export function NotificationSwitch(): VNode {
  // A new object each time, so that the switch is drawn as off again.
  const [refusal, setRefusal] = useState<object>();
  return (
    <Card title={t('Word of your turn')}>
      {canNotify ? (
        <Switch
          label={t('Notify me on this device')}
          hint={t('When it is your turn, and before a deadline. Pastimery must be open in some tab.')}
          on={areNotificationsOn.value}
          onChange={(isOn) =>
            void setNotifications(isOn).then((isAllowed) => setRefusal(isAllowed ? undefined : {}))
          }
        />
      ) : (
        <p class="soft">
          {t(
            'Every page says when it is your turn, and so does the tab’s title. This browser offers no notifications here: they need HTTPS, and on some phones the installed app.',
          )}
        </p>
      )}
      {refusal && (
        <p role="alert">
          {t(
            'The browser is blocking notifications. Allow them in its settings for this site, and try again.',
          )}
        </p>
      )}
    </Card>
  );
}
