import { once } from 'node:events';
import { statSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ADDRESS, removeFolder, type Started, scratchFolder, startIgroteka } from '../support/processes.ts';
import { stoppedAfterTest, testFolder } from '../support/scratch.ts';

let dataDir: string;
let host: Started;
let home: URL;

beforeAll(async () => {
  dataDir = scratchFolder();
  host = startIgroteka(['--browser', '--no-open', '--data-dir', dataDir]);
  home = new URL(await host.printed(ADDRESS));
});

afterAll(async () => {
  await host.stop();
  removeFolder(dataDir);
});

/** Unlike `fetch`, this sends the path and the headers just as they are given. */
async function send(path: string, headers = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request({ host: home.hostname, port: home.port, path, method, headers, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const own = () => ({ origin: home.origin });
const addPlayer = (name: string) => JSON.stringify({ name: 'addPlayer', args: { playerId: 1, name } });
const call = async (name: unknown, args: unknown) =>
  JSON.parse((await send(`${home.pathname}call`, own(), JSON.stringify({ name, args }))).body);

test('serves the renderer on loopback under a strict policy', async () => {
  const { status, headers, body } = await send(home.pathname);
  expect(home.hostname).toBe('127.0.0.1');
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toContain('unsafe');
  const script = await send(home.pathname + /assets\/[^"]+\.js/.exec(body));
  expect(script.headers['content-type']).toContain('text/javascript');
});

test('a call needs the secret, and its own Host and Origin', async () => {
  const path = `${home.pathname}call`;
  const refused = [
    await send('/'),
    await send('/events'),
    await send('/call', own(), addPlayer('No secret')),
    await send(`/${'0'.repeat(home.pathname.length - 2)}/call`, own(), addPlayer('Wrong secret')),
    await send(home.pathname, { host: `other.test:${home.port}` }),
    await send(path, { ...own(), host: `other.test:${home.port}` }, addPlayer('Wrong host')),
    await send(path, { origin: 'http://other.test' }, addPlayer('Wrong origin')),
    await send(path, { origin: 'null' }, addPlayer('Null origin')),
    await send(path, {}, addPlayer('No origin')),
    await send(`${home.pathname}events`, { origin: 'http://other.test' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual(refused.map(() => 403));
  await send(path, own(), addPlayer('Оля'));
  expect((await call('boot', {})).value.players).toMatchObject([{ name: 'Оля' }]);
});

test.each([
  '../main/igroteka.js',
  '..%2fmain%2figroteka.js',
  '%2e%2e/%2e%2e/package.json',
  '..\\main\\igroteka.js',
  'assets',
  'index.html%00',
  '%',
])('serves nothing at %s', async (path) => {
  const { status, body } = await send(home.pathname + path);
  expect([403, 404]).toContain(status);
  expect(body).toBe('');
});

test('a bad request is refused and the next one is answered', async () => {
  const path = `${home.pathname}call`;
  expect((await send(path, own(), '{"name":')).status).toBe(400);
  expect((await send(path, { ...own(), 'content-length': 2 ** 30 }, '')).status).toBe(413);
  expect((await send(`${home.pathname}index.html`, own(), '{}')).status).toBe(405);
  expect(await call('constructor', {})).toMatchObject({ problem: { code: 'bad-call' } });
  expect(await call('addPlayer', { name: 7 })).toMatchObject({ problem: { code: 'bad-call' } });
  expect(await call('pickFile', { extensions: [] })).toMatchObject({ problem: { code: 'bad-call' } });
  expect(await call('boot', {})).toMatchObject({ ok: true });
});

test('each launch has a secret of its own', async () => {
  const other = stoppedAfterTest(startIgroteka(['--no-open', '--data-dir', testFolder()]));
  expect(new URL(await other.printed(ADDRESS)).pathname).not.toBe(home.pathname);
});

test.skipIf(process.platform === 'win32')('the note of the address is for its owner only', () => {
  expect(statSync(join(dataDir, 'browser-address.txt')).mode & 0o077).toBe(0);
});

test('a port that is taken is named', async () => {
  const { code, stderr } = await startIgroteka(['--no-open', '--port', home.port, '--data-dir', testFolder()]).ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^igroteka: [^{}\\n]*${home.port}[^{}\\n]*\\n$`));
});
