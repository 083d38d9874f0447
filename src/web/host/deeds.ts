// The removals that both the queue and the lists offer.
import { t } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import { request } from '../base/client/api.ts';
import type { Deed } from './parts.tsx';

export function removingPlayer({ id, name }: Person): Deed {
  return {
    question: {
      title: t('Remove {name}?', { name }),
      text: t(
        'Their profile goes for good, with their scores, levels, maps and messages. The games on their own devices stay there.',
      ),
      action: t('Remove the player'),
    },
    work: () => request('DELETE', `host/players/${id}`),
    done: t('{name} has been removed.', { name }),
  };
}

export function removingLevel(id: string, name: string): Deed {
  return {
    question: {
      title: t('Remove “{name}”?', { name }),
      text: t(
        'It leaves the library, and cannot be published again. Its maker is told, and keeps their own copy.',
      ),
      action: t('Remove the level'),
    },
    work: () => request('DELETE', `host/levels/${id}`),
    done: t('“{name}” has been removed.', { name }),
  };
}

export function removingMessage(match: string, number: number, name: string): Deed {
  return {
    question: {
      title: t('Remove this message?'),
      text: t('Its words go for good. The chat says that you removed a message, and {name} is told.', {
        name,
      }),
      action: t('Remove the message'),
    },
    work: () => request('DELETE', `host/matches/${match}/chat/${number}`),
    done: t('The message has been removed.'),
  };
}
