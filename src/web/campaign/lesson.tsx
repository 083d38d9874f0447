import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { announce } from '../base/page/notify.ts';
import type { KeptPlay } from '../play/live/kept-play.ts';
import { Marks } from './parts.tsx';
import type { Stop } from './route.ts';
import { lessonWords, teachingOf } from './words.ts';
import './lesson.css';

/** It stays for the whole play, so that the board never moves under the pointer. */
export function Lesson({ stop, kept }: { stop: Stop; kept: KeptPlay }): VNode {
  useLayoutEffect(() => {
    if (!kept.begun) announce(lessonWords(stop));
  }, [stop, kept]);
  return (
    <span class="lesson">
      <b>{stop.number}</b> <span>{teachingOf(stop)}</span> <Marks stop={stop} />
    </span>
  );
}
