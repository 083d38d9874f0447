import { type Signal, signal } from '@preact/signals';
import { h, render } from 'preact';
import type { Archive } from '../../../../ui/archive.ts';
import { ArchiveView, type Choices, firstChoices } from './archive-view.tsx';
import type { Row } from './measures.ts';
import { summarise, type Summary } from './summary.ts';

/** They outlast a visit to a replay. */
const choicesFor = new WeakMap<readonly Row[], Signal<Choices>>();

export const archive: Archive<Summary> = {
  version: 2,
  summarise,
  view(host, all) {
    const choices = choicesFor.get(all) ?? signal(firstChoices(all));
    choicesFor.set(all, choices);
    render(h(ArchiveView, { all, choices }), host);
    return () => render(null, host);
  },
};
