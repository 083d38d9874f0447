import { PencilRuler } from 'lucide-preact';
import type { ComponentProps, VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { createAddress } from '../base/addresses.ts';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { Shelf } from './level-list.tsx';

/** A table's list of levels. Games without a workshop never load it. */
export function DesignedLevels(props: Omit<ComponentProps<typeof Shelf>, 'create'>): VNode {
  const create = (
    <>
      <Button icon={PencilRuler} href={createAddress(props.game.id)}>
        Create level
      </Button>
      <OpenFileButton site={props.site} />
    </>
  );
  return <Shelf {...props} create={create} />;
}
