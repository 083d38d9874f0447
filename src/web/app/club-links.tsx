import { LibraryBig, UserRound, UsersRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { LIBRARY, ONLINE, PROFILE } from '../base/addresses.ts';
import { profile } from '../base/client/profile.ts';
import { hasServer } from '../base/client/server.ts';

/** The home page's ways to what only a server has. */
export function ClubLinks(): VNode | null {
  if (!hasServer()) return null;
  return (
    <div class="club-links">
      <Button icon={UsersRound} href={ONLINE}>
        <span>
          Play together <small>Race, team up, or wage a war by post.</small>
        </span>
      </Button>
      <Button icon={LibraryBig} href={LIBRARY}>
        <span>
          Level library <small>Play and remix what others have made.</small>
        </span>
      </Button>
      <Button icon={UserRound} href={PROFILE}>
        <span>
          Profile <small>{profile.value?.name ?? 'Take your games to other devices.'}</small>
        </span>
      </Button>
    </div>
  );
}
