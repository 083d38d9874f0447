import { LoaderCircle, type LucideIcon, Map as MapIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import type { Point } from '../../kits/hex/index.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import type { Outcome } from './run-job.ts';
import type { Made } from './jobs.ts';
import { startEditing } from './storage/opening.ts';
import './preview.css';

type Props = {
  /** An image's bytes, or its address. */
  readonly picture: Uint8Array | string | undefined;
  /** Stands in for a picture that is not there. */
  readonly icon?: LucideIcon | undefined;
  readonly onPress?: ((shares: Point) => void) | undefined;
};

/** Bytes go on a canvas, since the content policy lets no image come from a blob. */
export function Preview({ picture, icon: Icon = MapIcon, onPress }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (typeof picture === 'string' || !picture?.length) return;
    void createImageBitmap(new Blob([new Uint8Array(picture)])).then((image) => {
      if (canvas.current) Object.assign(canvas.current, { width: image.width, height: image.height });
      return canvas.current?.getContext('2d')!.drawImage(image, 0, 0);
    });
  }, [picture]);

  function press({ clientX, clientY }: MouseEvent): void {
    const { x, y, width, height } = canvas.current!.getBoundingClientRect();
    onPress?.({ x: (clientX - x) / width, y: (clientY - y) / height });
  }

  return (
    <div class="map-preview">
      {typeof picture === 'string' ? (
        <img src={picture} alt="" />
      ) : (
        <canvas ref={canvas} width={0} height={0} aria-hidden="true" onClick={press} />
      )}
      {!picture?.length && <Icon size={56} />}
    </div>
  );
}

/** A map of which there is only a picture so far. */
export type Unmade = {
  readonly card: { readonly preview: Uint8Array };
  readonly warnings: readonly string[];
  readonly make: () => Promise<Made>;
};

type ResultProps = Pick<Props, 'onPress'> & {
  readonly outcome: Outcome<Made | Unmade>;
  readonly action: string;
};

/** The map that the choices so far would make, and the button that keeps it. */
export function Result({ outcome: { busy, value, fault }, action, onPress }: ResultProps): VNode {
  // A double click must not make two maps.
  const [kept, setKept] = useState(false);
  const [failure, setFailure] = useState<string>();
  const isWorking = busy || kept;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isWorking ? setTimeout(() => setSlow(true), 200) : undefined;
    return () => clearTimeout(timer);
  }, [isWorking]);
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);
  async function keep(chosen: Made | Unmade): Promise<void> {
    setKept(true);
    setFailure(undefined);
    try {
      const made = 'make' in chosen ? await chosen.make() : chosen;
      if (isOpen.current) await startEditing(made);
    } catch (error) {
      setKept(false);
      setFailure(sentence(messageOf(error)));
    }
  }

  return (
    <div class="map-result" aria-busy={busy}>
      <Preview key={fault} picture={value?.card.preview} onPress={onPress} />
      {isSlow && <LoaderCircle class="spinning" size={32} role="img" aria-label={t('Drawing the map')} />}
      <div role="status">
        {(fault ?? failure) && <p class="fault user-text">{fault ?? failure}</p>}
        {value?.warnings.map((warning) => (
          <p key={warning} class="soft user-text">
            {warning}
          </p>
        ))}
      </div>
      <Button look="primary" disabled={busy || kept || !value} onClick={() => void keep(value!)}>
        {action}
      </Button>
    </div>
  );
}
