// Runs in the page. It asks for a click as soon as a Minesweeper board is drawn, and says when that has opened a cell.
const middleCell = () => document.querySelector('[role="gridcell"][data-cell="44"]');

/**
 * @param {() => unknown} isSo
 * @returns {Promise<void>}
 */
function until(isSo) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isSo()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ['aria-label'] });
  });
}

async function timeFirstClick() {
  await until(middleCell);
  const files = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
  // A task that is queued in a frame runs once that frame is painted.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const drawn = performance.now();

  const { x, y, width, height } = middleCell()?.getBoundingClientRect() ?? new DOMRect();
  console.log(`click ${JSON.stringify({ x: x + width / 2, y: y + height / 2 })}`);
  await until(() => middleCell()?.getAttribute('aria-label') !== 'covered');
  const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(
    `answered ${JSON.stringify({ drawn, answered: performance.now(), requests: files.length, bytes })}`,
  );
}

void timeFirstClick();
