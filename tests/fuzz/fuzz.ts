// Runs the readers in a child process, which is stopped if it hangs or takes too much memory, and then started again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const USUAL = {
  table: 'tests/fuzz/readers/index.ts',
  only: '',
  seed: process.env.SEED ?? '1',
  megabytes: 512,
  /** It only catches a hang. Speed is measured by the benchmarks. */
  hangSeconds: 60,
  /** After so many, more would tell nothing new. */
  mostDeaths: 10,
};

/**
 * Give `cases` for each reader, or CPU `seconds` for all together. The input of each finding is left in `folder`.
 * Resolves to the findings, and to each reader's counts.
 */
export async function fuzz(options) {
  const plan = { ...USUAL, ...options };
  const report = { findings: [], counts: {} };
  for (let deaths = 0, died; deaths < plan.mostDeaths; deaths++) {
    const { open, fault } = await runChild({ ...plan, died }, report);
    if (!fault) break;
    if (!open) throw new Error(`The fuzzer failed between cases: ${fault}`);
    report.findings.push({ ...open, fault });
    died = open;
  }
  return report;
}

async function runChild(plan, { findings, counts }) {
  const child = spawn(
    process.execPath,
    [`--max-old-space-size=${plan.megabytes}`, '--import=tsx', 'tests/fuzz/child.ts', JSON.stringify(plan)],
    { stdio: ['ignore', 'ignore', 'pipe', 'pipe'], env: { ...process.env, FUZZ_FOLDER: plan.folder } },
  );
  const [ended, complaints] = [once(child, 'close'), child.stderr.toArray()];
  let open, watchdog;
  for await (const line of createInterface(child.stdio[3])) {
    const news = JSON.parse(line);
    clearTimeout(watchdog);
    if ('reader' in news) {
      open = news;
      watchdog = setTimeout(() => child.kill('SIGKILL'), 1000 * plan.hangSeconds);
      continue;
    }
    const count = (counts[open.reader] ??= { cases: 0, taken: 0, slowestMs: 0, slowestCase: 0 });
    count.cases++;
    if (news.taken) count.taken++;
    if (news.ms > count.slowestMs) [count.slowestMs, count.slowestCase] = [Math.round(news.ms), open.number];
    if (news.fault) findings.push({ ...open, fault: news.fault });
    open = undefined;
  }
  clearTimeout(watchdog);
  const [status] = await ended;
  const complaint = Buffer.concat(await complaints).toString();
  if (status === 0 && !open) return {};
  if (child.killed) return { open, fault: 'It hung' };
  return { open, fault: /out of memory/.test(complaint) ? 'It ran out of memory' : `It died: ${complaint}` };
}
