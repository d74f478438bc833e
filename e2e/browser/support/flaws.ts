/// <reference lib="dom" />
import axe from 'axe-core';
import type { Page } from 'playwright-core';

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 700 };

// Beyond these, a page's stops are mostly further rows of one table.
const TAB_STOPS = 25;

/**
 * What is wrong with the page as it stands, in light on a desktop and in dark on a phone: axe's
 * serious findings, and whatever does not fit. It leaves the page as it found it.
 */
export async function flawsOf(page: Page): Promise<string[]> {
  const size = page.viewportSize() ?? DESKTOP;
  const flaws: string[] = [];
  for (const [name, viewport, colorScheme] of [
    ['desktop', DESKTOP, 'light'],
    ['phone', PHONE, 'dark'],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(twoFrames);
    const found = [...(await seriousFindings(page)), ...(await page.evaluate(tooWide))];
    flaws.push(...found.map((flaw) => `On a ${name}: ${flaw}`));
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: 'light' });
  return flaws;
}

/** Presses Tab through a page's content, and names each stop at which the focus cannot be seen. */
export async function keyboardFlawsOf(page: Page): Promise<string[]> {
  const skip = page.getByRole('link', { name: 'Skip to the content' });
  if (await skip.count()) await skip.press('Enter');
  const flaws: string[] = [];
  for (let stop = 0; stop < TAB_STOPS; stop++) {
    await page.keyboard.press('Tab');
    const focus = await page.evaluate(describeFocus);
    if (!focus) break;
    if (!focus.isInSight) flaws.push(`Tab stops out of sight, at ${focus.html}`);
    else if (!focus.isMarked) flaws.push(`Nothing marks the focus at ${focus.html}`);
  }
  return flaws;
}

async function seriousFindings(page: Page): Promise<string[]> {
  // The policy refuses a script element, but not what the debugger evaluates.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ['violations'],
      preload: false,
      iframes: false,
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes: [node] }) => `${id} at ${node?.html}. ${node?.failureSummary}`);
  });
}

function twoFrames(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}

/** A table or a listing may scroll sideways in its box. The page and a dialog may not. */
function tooWide(): string[] {
  const frames = [...document.querySelectorAll('*')].filter(
    (element) =>
      element.clientWidth >= innerWidth - 16 || element.matches('main, [role$=dialog], [role=log]'),
  );
  return frames
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(
      ({ tagName, className, scrollWidth, clientWidth }) =>
        `${scrollWidth} px do not fit the ${clientWidth} of <${tagName} class="${className}">`,
    );
}

/** Undefined once the focus has left the page. */
function describeFocus(): { html: string; isInSight: boolean; isMarked: boolean } | undefined {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return undefined;
  const { top, bottom, left, right } = focused.getBoundingClientRect();
  const styles = [focused, focused.parentElement, focused.closest('label')].flatMap((element) =>
    element ? [getComputedStyle(element), getComputedStyle(element, '::after')] : [],
  );
  const hasCaret = focused.matches(
    'textarea, input:not([type=checkbox], [type=radio], [type=range])',
  );
  return {
    html: focused.outerHTML.slice(0, 200),
    isInSight:
      focused.checkVisibility({ opacityProperty: true }) &&
      [bottom, right, innerHeight - top, innerWidth - left].every((room) => room > 0),
    isMarked: hasCaret || styles.some(({ outlineStyle }) => outlineStyle !== 'none'),
  };
}
