import type { VNode } from 'preact';
import './level-chooser.css';

type Offer = {
  readonly name: string;
  readonly detail: string;
  readonly current: boolean;
  readonly begin: () => void;
};

/** A large button for each level, which begins it at once. */
export function LevelButtons({ levels }: { levels: readonly Offer[] }): VNode {
  return (
    <div class="level-buttons">
      {levels.map(({ name, detail, current, begin }) => (
        <button key={name + detail} class="button plain" type="button" aria-current={current} onClick={begin}>
          {name} <small>{detail}</small>
        </button>
      ))}
    </div>
  );
}
