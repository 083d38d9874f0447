import { useState } from 'preact/hooks';
import type { Room } from '../../../ui/contract.ts';

type Review = {
  readonly offer: Room['offerReview'];
  /** Set once the view has offered a review. */
  readonly begin: (() => void) | undefined;
  readonly showing: boolean;
};

export function useReview(): Review {
  const [begin, setBegin] = useState<() => void>();
  const [running, setRunning] = useState(0);
  const offer: Room['offerReview'] = (review) => {
    const press = (): void => {
      setRunning((count) => count + 1);
      void review().finally(() => setRunning((count) => count - 1));
    };
    setBegin(() => press);
    return press;
  };
  return { offer, begin, showing: running > 0 };
}
