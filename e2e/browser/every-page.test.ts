import type { BrowserContext, Page } from 'playwright-core';
import { afterAll, describe, expect, it } from 'vitest';
import { useOffers } from '../api/negotiating.ts';
import { useWorld } from '../api/world.ts';
import { furnish, ROUTES } from './support/addresses.ts';
import { launchChromium } from './support/chromium.ts';
import { dialogFlawsOf, flawsOf, keyboardFlawsOf } from './support/flaws.ts';
import { PATIENTLY, watchForFaults } from './support/fixtures.ts';
import { answerReads, FAILURE, holdReads } from './support/reads.ts';

/** These have nothing to load before the person acts. */
const FORMS = [
  '/',
  '/admin/instructions',
  '/device',
  '/setup',
  '/sign-in',
  '/temporary',
  '/transfer',
];
const SIGNED_OUT = ['/api-reference', '/sign-in'];
/** Axe checks all of these. On the others, the frame around the content is the same as on `/`. */
const WHOLE = ['/', ...SIGNED_OUT];

const world = await useWorld();
const offer = await useOffers(world);
const admin = await world.person('admin');
const furnished = await furnish(admin, await offer());
const browser = await launchChromium();
const signedIn = await browser.newContext({ reducedMotion: 'reduce' });
const signedOut = await browser.newContext({ reducedMotion: 'reduce' });
const faults = [await watchForFaults(signedIn), await watchForFaults(signedOut)];
afterAll(() => Promise.all([browser.close(), furnished[Symbol.asyncDispose]()]));

// A new tab for each page would start a process, and compile the app's scripts anew.
const tabs = { signedIn: await tabOf(signedIn), signedOut: await tabOf(signedOut) };
const link = await world.client.users.createSignInLink((await admin.client.me()).id);
await tabs.signedIn.goto(link.url);
await tabs.signedIn.getByRole('button', { name: /^Menu for/ }).waitFor();

async function tabOf(profile: BrowserContext): Promise<Page> {
  const page = await profile.newPage();
  await holdReads(page);
  return page;
}

async function open(route: string): Promise<{ page: Page; policy: string }> {
  const page = SIGNED_OUT.includes(route) ? tabs.signedOut : tabs.signedIn;
  const response = await page.goto(world.stack.url + furnished.addressOf(route));
  await page.getByRole('heading', { level: 1 }).waitFor();
  return { page, policy: response.headers()['content-security-policy'] };
}

function scriptSourcesOf(policy: string): string[] {
  return /script-src ([^;]*)/.exec(policy)[1].split(' ');
}

describe('every page', () => {
  it('is found', () => {
    expect(ROUTES).toEqual(expect.arrayContaining([...FORMS, '/threads/[id]', '/admin/audit']));
  });

  it.each(ROUTES)(
    '%s has its states, and suits axe, a phone, the keyboard and the policy',
    async (route) => {
      const { page, policy } = await open(route);
      expect(scriptSourcesOf(policy)).toEqual([
        "'self'",
        expect.stringMatching(/^'nonce-/),
        "'strict-dynamic'",
      ]);

      const content = page.locator('main, body:not(:has(main))');
      const loading = content.getByRole('status', { name: /^Loading/ });
      const failures = content.getByRole('alert').filter({ hasText: FAILURE });
      if (!FORMS.includes(route)) {
        await loading.first().waitFor();
        await answerReads(page, 'failing');
        await failures.first().waitFor();
      }

      await answerReads(page, 'empty');
      const bareTables = await content
        .locator('table:not(:has(tbody tr))')
        .evaluateAll((tables) => tables.map((table) => table.ariaLabel));

      await answerReads(page, 'real');
      await loading.first().waitFor({ state: 'hidden' });
      expect([
        ...bareTables.map((name) => `The table "${name}" has no empty state.`),
        ...(await content
          .getByRole('alert')
          .filter({ hasText: /Could not load|not be loaded/ })
          .allInnerTexts()),
        ...(await flawsOf(page, WHOLE.includes(route) ? 'html' : 'main')),
        ...(await keyboardFlawsOf(page)),
        ...(await dialogFlawsOf(page)),
        ...faults.flatMap((found) => found.splice(0)),
      ]).toEqual([]);
    },
  );
});

it('runs no script that is slipped into a page, and gives each page a nonce of its own', async () => {
  const [one, other] = [await open('/setup'), await open('/setup')];
  expect(one.policy).not.toBe(other.policy);

  await one.page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="window.ran = true">'),
  );
  await expect.poll(() => faults[0].join(), PATIENTLY).toContain('script-src-attr');
  expect(await one.page.evaluate(() => 'ran' in window)).toBe(false);
});
