import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../../ui/widgets/button.tsx';
import './big-link.css';

type Props = {
  readonly icon: LucideIcon;
  readonly href: string;
  readonly title: string;
  /** Of what waits there. */
  readonly count?: number | undefined;
  /** A line under the title. */
  readonly children: ComponentChildren;
};

/** The way to another page, on a page of such ways. Put them in an element of the class `big-links`. */
export function BigLink({ icon, href, title, count = 0, children }: Props): VNode {
  return (
    <Button icon={icon} href={href}>
      <span>
        <bdi>{title}</bdi> <small>{children}</small>
      </span>
      {count > 0 && <b aria-hidden="true">{count}</b>}
    </Button>
  );
}
