import { Eye } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { Room } from '../contract.ts';
import { Button } from './button.tsx';
import './curtain.css';

type Props = {
  /** The side to whom the device is being passed. */
  readonly name: string;
  readonly badge: ComponentChildren;
  /** Where the game has got to. */
  readonly when: string;
  readonly room: Pick<Room, 'announce'>;
  readonly onOpen: () => void;
  /** Other ways on. */
  readonly children?: ComponentChildren;
};

/** Falls between the sides at one device. Whatever lies behind it must be an onlooker's scene. */
export function Curtain({ name, badge, when, room, onOpen, children }: Props): VNode {
  // The focus goes to the curtain and not to its button, which one more press of Enter would set off.
  const curtain = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    curtain.current?.focus();
    room.announce(t('Pass the device to {name}.', { name }));
  }, [name]);
  return (
    <div ref={curtain} class="curtain" role="group" aria-label={t('Curtain')} tabIndex={-1}>
      {badge}
      <h2 class="user-text">{t('Pass the device to {name}', { name })}</h2>
      <p class="soft user-text">{t('{when}. Everyone else, look away.', { when })}</p>
      <Button icon={Eye} look="primary" onClick={onOpen}>
        {t('Show my side')}
      </Button>
      {children}
    </div>
  );
}
