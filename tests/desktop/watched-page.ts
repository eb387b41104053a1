import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';

export type WatchedPage = Awaited<ReturnType<typeof watchPage>>;

/** Bare DevTools, since Playwright makes every page believe that it has the focus and keeps it from real full screen. */
export async function watchPage(port: number) {
  const target = await vi.waitUntil(
    async () => {
      const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
      return targets.find(({ title }) => title === 'Igroteka');
    },
    { timeout: 60_000 },
  );
  const socket = new WebSocket(target.webSocketDebuggerUrl);
  onTestFinished(() => socket.close());
  await once(socket, 'open');
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, result } = JSON.parse(data);
    waiting[id]?.(result);
  };
  const send = (method: string, params = {}) =>
    new Promise((resolve) => socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params })));

  /** `look` is given what is on the stage. */
  async function read(look: (view) => unknown) {
    const expression = `(${look})(window.igroteka?.view)`;
    const { result, exceptionDetails } = await send('Runtime.evaluate', { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  return {
    read,
    until: (holds: (view) => unknown) => expect.poll(() => read(holds), { message: String(holds) }).toBeTruthy(),
    screen: (name: string) => expect.poll(() => read(() => document.body.dataset.screen)).toBe(name),
    crash: () => void send('Page.crash'),
  };
}
