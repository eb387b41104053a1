import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { MAX_FILE_BYTES } from '#core/host-api.ts';
import type { RendererFiles } from '../host/renderer-files.ts';

const LOOPBACK = '127.0.0.1';
const LINGER_MS = 100;
/** The largest file in base64, and its envelope. */
const MAX_BODY_BYTES = Math.ceil(MAX_FILE_BYTES / 3) * 4 + 65_536;

export interface Routes {
  files: RendererFiles;
  /** By path: takes the fields of a JSON body, and returns the answer. */
  posts: Record<string, (body: Record<string, unknown>) => unknown>;
  /** Takes over a response that stays open for server-sent events. */
  events(stream: ServerResponse): void;
}

export interface Server {
  /** Everything is served under this address, whose path is the secret. */
  address: string;
  close(): Promise<void>;
}

function sameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function decline(response: ServerResponse, status: number): void {
  response.writeHead(status, { connection: 'close' }).end();
}

async function answer(request: IncomingMessage, response: ServerResponse, home: URL, routes: Routes): Promise<void> {
  const url = new URL(request.url ?? '/', home);
  const { host, origin } = request.headers;
  // The Host header stops DNS rebinding, and the Origin header other sites. Only a page's own GET has no Origin.
  const trusted =
    host === home.host &&
    (origin === home.origin || (origin === undefined && request.method === 'GET')) &&
    sameSecret(url.pathname.slice(0, home.pathname.length), home.pathname);
  if (!trusted) return decline(response, 403);

  const path = url.pathname.slice(home.pathname.length - 1);
  if (request.method === 'GET') {
    if (path === '/events') {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).flushHeaders();
      return routes.events(response);
    }
    const { status, headers, body } = await routes.files(path);
    return void response.writeHead(status, headers).end(body);
  }

  const post = routes.posts[path];
  if (request.method !== 'POST' || !post) return decline(response, 405);
  // A body of unstated length is refused too.
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) return decline(response, 413);
  const value = await post(Object(await json(request)));
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value ?? null));
}

/** Port 0 takes a free one. Rejects when the port cannot be had. */
export async function serve(port: number, routes: Routes): Promise<Server> {
  const server = createServer();
  await once(server.listen(port, LOOPBACK), 'listening');
  const secret = randomBytes(24).toString('hex');
  const bound = server.address() as AddressInfo;
  const home = new URL(`http://${bound.address}:${bound.port}/${secret}/`);
  server.on('request', (request, response) => {
    answer(request, response, home, routes).catch(() =>
      response.headersSent ? response.end() : decline(response, 400),
    );
  });
  return {
    address: home.href,
    async close() {
      // A closing page's last calls may still be on their way in, and answers on their way out.
      await delay(LINGER_MS);
      server.close();
      server.closeAllConnections();
    },
  };
}
