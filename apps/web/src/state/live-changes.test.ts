import { afterEach, expect, it, vi } from 'vitest';
import { LiveChanges } from './live-changes.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('takes the stream from a tab that is suspended only after it has answered a roll call', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  const name = 'capstan/user/changes';
  const stolen = navigator.locks.request(name, () => new Promise(() => {})).catch((error) => error);
  const holder = new BroadcastChannel(name);
  holder.addEventListener('message', () => holder.postMessage({ kind: 'standing', isLost: true }));

  const [answered, heard] = [Promise.withResolvers(), Promise.withResolvers()];
  async function* followChanges({ signal }) {
    yield { type: 'ready' };
    await new Promise((resolve) => signal.addEventListener('abort', resolve));
  }
  const listener = { onLost: answered.resolve, onChange: heard.resolve };
  const tab = new LiveChanges({ followChanges }, 'user', listener);
  const connection = new AbortController();
  tab.connect(connection.signal);
  await answered.promise;
  await vi.advanceTimersByTimeAsync(5000);
  expect(tab.isHolder).toBe(false);

  holder.close();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await heard.promise).toEqual({ type: 'ready' });
  expect(await stolen).toMatchObject({ name: 'AbortError' });
  connection.abort();
});
