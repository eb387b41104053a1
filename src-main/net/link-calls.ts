import type { LinkHandlers } from '#core/host-api.ts';
import { ok, refuse } from '#core/result.ts';
import type { Link } from './link.ts';

/** The arcade has at most one link. The network libraries are not even loaded until a player invites or joins. */
export function linkCalls(log: (message: string) => void): { handlers: LinkHandlers; close(): void } {
  let current: { id: string; link: Promise<Link> } | undefined;
  const find = (id: string) => (current?.id === id ? current.link : undefined);

  function close(): void {
    void current?.link.then((link) => link.close('link-lost'));
    current = undefined;
  }

  return {
    close,
    handlers: {
      async openLink({ id, meeting }) {
        close();
        const link = import('./link.ts').then(({ Link }) => new Link(meeting, log));
        current = { id, link };
        await link.catch((error) => {
          current = undefined;
          throw error;
        });
        return ok(null);
      },
      readLink: async ({ id }) => (await find(id))?.read() ?? refuse('link-lost'),
      async writeLink({ id, messages }) {
        (await find(id))?.write(messages);
        return ok(null);
      },
      closeLink({ id }) {
        if (current?.id === id) close();
        return ok(null);
      },
    },
  };
}
