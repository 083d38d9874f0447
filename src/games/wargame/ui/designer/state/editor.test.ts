import { expect, test, vi } from 'vitest';
import { SCENARIOS } from '../../../scenarios/index.ts';
import { draftOf } from './draft.ts';
import { Editor } from './editor.ts';

test('a kind that was removed while it was in hand only selects', () => {
  const bench = { commit: vi.fn(), notify: vi.fn(), announce() {} };
  const editor = new Editor(bench, draftOf(SCENARIOS.tutorial));
  editor.take('unit kind-4');
  for (const hex of ['0101', '0408']) editor.use(hex);
  expect([bench.commit.mock.calls, bench.notify.mock.calls, editor.selected.value]).toEqual([[], [], '0408']);
  editor.take('unit cavalry');
  editor.use('0101');
  expect(Object.values(bench.commit.mock.calls[0][0])).toMatchObject([{ kind: 'cavalry', hex: '0101' }]);
});
