import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const GUARD_HEADERS = {
  'content-security-policy': [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

/** A worker runs under the policy of its own script. Only those may compile WebAssembly, which the page may not. */
const WORKER_SCRIPT = /\.worker-[\w-]+\.js$/;
const WORKER_HEADERS = {
  ...GUARD_HEADERS,
  'content-security-policy': `${GUARD_HEADERS['content-security-policy']}; script-src 'self' 'wasm-unsafe-eval'`,
};

export interface Served {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | null;
}

export type RendererFiles = (urlPath: string) => Promise<Served>;

/** By hand, since only the plainest calls of `fs` can be relied on inside Electron's archive. */
function listFiles(path: string, urlPath: string): [string, string][] {
  if (!statSync(path).isDirectory()) return [[encodeURI(urlPath), path]];
  return readdirSync(path).flatMap((name) => listFiles(join(path, name), `${urlPath}/${name}`));
}

/** A request only ever picks from the list of built files, so no path in it reaches the file system. */
export function rendererFiles(): RendererFiles {
  const folder = join(import.meta.dirname, '../renderer');
  const paths = new Map([['/', join(folder, 'index.html')], ...listFiles(folder, '')]);
  return async (urlPath) => {
    const path = paths.get(urlPath);
    const body = path && (await readFile(path).catch(() => null));
    if (!path || !body) return { status: 404, headers: { ...GUARD_HEADERS, 'content-type': 'text/plain' }, body: null };
    const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
    const guards = WORKER_SCRIPT.test(path) ? WORKER_HEADERS : GUARD_HEADERS;
    return { status: 200, headers: { ...guards, 'content-type': type }, body };
  };
}
