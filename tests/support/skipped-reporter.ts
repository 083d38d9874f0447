import type { Reporter, TestModule } from 'vitest/node';

/** Vitest only counts the tests that it skipped. This names them, under their reasons. */
export class SkippedReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const byReason = new Map<string, string[]>();
    for (const test of modules.flatMap((module) => [...module.children.allTests('skipped')])) {
      // One that a filter left out has no reason.
      const result = test.result();
      const note = result.state === 'skipped' && result.note;
      if (!note) continue;
      byReason.set(note, [
        ...(byReason.get(note) ?? []),
        `${test.module.relativeModuleId} > ${test.fullName}`,
      ]);
    }
    for (const [reason, names] of byReason)
      console.log([`Skipped ${names.length}, as ${reason}:`, ...names.toSorted()].join('\n  '));
  }
}
