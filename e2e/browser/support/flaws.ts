/// <reference lib="dom" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';

const AXE_SOURCE = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 700 };

// Beyond these, a page's stops are mostly further rows of one table.
const TAB_STOPS = 25;

const DIALOG = '[role$=dialog]';
/** The names of the buttons that lead to a form. */
const OPENERS = [/^(New|Add|Create)\b/, /^Edit\b/];

/**
 * What is wrong with the page as it stands, in light on a desktop and in dark on a phone: axe's
 * serious findings within what `selector` names, and whatever does not fit. It leaves the page as it
 * found it.
 */
export async function flawsOf(page: Page, selector = 'html'): Promise<string[]> {
  const size = page.viewportSize() ?? DESKTOP;
  const flaws: string[] = [];
  for (const [name, viewport, colorScheme] of [
    ['desktop', DESKTOP, 'light'],
    ['phone', PHONE, 'dark'],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.evaluate(twoFrames);
    const found = [...(await seriousFindings(page, selector)), ...(await page.evaluate(tooWide))];
    flaws.push(...found.map((flaw) => `On a ${name}: ${flaw}`));
  }
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: 'light' });
  return flaws;
}

/** Opens the page's first dialog that adds something and its first that edits, and checks each. */
export async function dialogFlawsOf(page: Page): Promise<string[]> {
  const dialog = page.locator(DIALOG);
  const flaws: string[] = [];
  for (const name of OPENERS) {
    const opener = page.locator('main').getByRole('button', { name, disabled: false }).first();
    if (!(await opener.count())) continue;
    await opener.press('Enter');
    await page.evaluate(twoFrames);
    // Some add a row to a form that is already there.
    if (!(await dialog.count())) continue;
    await dialog
      .getByRole('status', { name: /^Loading/ })
      .first()
      .waitFor({ state: 'hidden' });
    flaws.push(...(await flawsOf(page, DIALOG)));
    await dialog.press('Escape');
    await dialog.waitFor({ state: 'detached' });
  }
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

async function seriousFindings(page: Page, selector: string): Promise<string[]> {
  // The policy refuses a script element, but not what the debugger evaluates.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  return page.evaluate(async (within) => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within, {
      // It is among the slowest, and its findings are never serious.
      rules: { region: { enabled: false } },
      resultTypes: ['violations'],
      preload: false,
      iframes: false,
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes: [node] }) => `${id} at ${node?.html}. ${node?.failureSummary}`);
  }, selector);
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
