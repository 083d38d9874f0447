import { useComputed } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ShownFollower } from '../../../maps/document/shown-follower.ts';
import { playersMap } from '../../../maps/document/shown.ts';
import { Editor } from '../../../maps/ui/editor/state/editor.ts';

/** While the referee sees it as they do: an editor that only views the players' map, which follows other people's edits. */
export function usePlayersView(referee: Editor): Editor | undefined {
  const isWanted = useComputed(() => referee.secrets.previewing.value).value;
  const view = useMemo(() => (isWanted ? viewOf(referee) : undefined), [referee, isWanted]);
  useLayoutEffect(() => view && follow(referee, view), [view]);
  return view;
}

function viewOf(referee: Editor): Editor {
  referee.history.finish();
  const view = new Editor(playersMap(referee.map), referee.notifier);
  view.readOnly.value = true;
  view.numbers.value = referee.numbers.peek();
  view.show(referee.variant.peek());
  return view;
}

function follow({ map }: Editor, view: Editor): () => void {
  const follower = new ShownFollower(map);
  function catchUp(): void {
    view.map.apply(follower.changes());
    if (view.map.meta.guide && !view.map.guideImage && map.guideImage) view.map.addImage(map.guideImage);
  }
  const stops = [view.follow(), follower.stop, map.observe(catchUp), map.observeImages(catchUp)];
  return () => {
    for (const stop of stops) stop();
  };
}
