import { geoEquirectangular, geoPath } from 'd3-geo';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { worldOutline } from '../../../../maps/geography/earth/natural-earth.ts';
import { type Frame, type LonLat, outlineOf } from '../../../../maps/geography/globe.ts';
import './world-picker.css';

/** A degree to the unit, with north up. */
const flatten = geoPath(
  geoEquirectangular()
    .scale(180 / Math.PI)
    .translate([0, 0])
    .precision(0.2),
);

type Props = { readonly frame: Frame | undefined; readonly onPick: (centre: LonLat) => void };

/** For the pointer. The keyboard has the fields for longitude and latitude. */
export function WorldPicker({ frame, onPick }: Props): VNode {
  const [land, setLand] = useState('');
  useEffect(() => {
    worldOutline().then(
      (rings) =>
        setLand(
          rings
            .map(
              (ring) =>
                `M${ring.map(([east, north]) => `${east.toFixed(1)} ${(-north).toFixed(1)}`).join('L')}z`,
            )
            .join(''),
        ),
      // The map's own preview says why.
      () => undefined,
    );
  }, []);

  function follow({ type, pointerId, clientX, clientY }: PointerEvent, picture: Element): void {
    if (type === 'pointerdown') picture.setPointerCapture(pointerId);
    if (!picture.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = picture.getBoundingClientRect();
    const within = (share: number): number => clamp(share, 0, 1) - 0.5;
    onPick([360 * within((clientX - x) / width), -180 * within((clientY - y) / height)]);
  }

  const outline =
    frame && flatten({ type: 'Polygon', coordinates: [outlineOf(frame).map((place) => [...place])] });
  return (
    <svg
      class="world-picker"
      viewBox="-180 -90 360 180"
      role="img"
      aria-label={t('The world, with the map’s outline on it')}
      // As in `claimDrags`: a quick drag would cost the next tap.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      onPointerDown={(event) => follow(event, event.currentTarget)}
      onPointerMove={(event) => follow(event, event.currentTarget)}
    >
      {[-360, 0, 360].map((shift) => (
        <path key={shift} class="land" d={land} transform={`translate(${shift})`} />
      ))}
      <path class="outline" d={outline ?? ''} />
      {frame && (
        <circle
          cx={((frame.geography.centre[0] + 540) % 360) - 180}
          cy={-frame.geography.centre[1]}
          r={1.6}
        />
      )}
    </svg>
  );
}
