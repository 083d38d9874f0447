// Runs in the page, before the app. It times the main thread's work, as far as the end of each frame's painting.

/** @typedef {{ work: number, frames: number }} Click */

/** @type {{ clicks: Click[], frames: number[], painted: number }} */
const probe = { clicks: [], frames: [], painted: 0 };
Object.assign(globalThis, { probe });

// A stage's worker answers each frame that it has painted.
globalThis.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} how */
  constructor(...how) {
    super(...how);
    this.addEventListener('message', ({ data }) => data?.painted && probe.painted++);
  }
};

/** @param {() => void} task */
function afterThisTask(task) {
  void scheduler.postTask(task, { priority: 'user-blocking' });
}

/** @type {{ began: number, work: number, frames: number, changed: boolean } | undefined} */
let click;

// A cell's name changes together with the scene that the next frame paints.
new MutationObserver(() => {
  if (click) click.changed = true;
}).observe(document, { subtree: true, attributeFilter: ['aria-label'] });

addEventListener(
  'mouseup',
  () => {
    click = { began: performance.now(), work: 0, frames: 0, changed: false };
    // Added now, it comes after the app's own listeners and all their microtasks.
    addEventListener('mouseup', () => click && (click.work += performance.now() - click.began), {
      once: true,
    });
  },
  { capture: true },
);

// Each frame asks for the next before the app can, so this is the first callback of every frame.
requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  const began = performance.now();
  if (click) click.frames++;
  const shown = click?.changed ? click : undefined;
  if (shown) click = undefined;
  afterThisTask(() => {
    const now = performance.now();
    probe.frames.push(now - began);
    if (shown) probe.clicks.push({ ...shown, work: shown.work + now - began });
  });
});
