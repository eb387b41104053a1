import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';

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

export interface Served {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | null;
}

export type RendererFiles = (urlPath: string) => Promise<Served>;

/** A request only ever picks from the list of built files, so no path in it reaches the file system. */
export function rendererFiles(folder = join(import.meta.dirname, '../renderer')): RendererFiles {
  const paths = new Map([['/', join(folder, 'index.html')]]);
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) paths.set(encodeURI(`/${relative(folder, path).replaceAll(sep, '/')}`), path);
  }
  return async (urlPath) => {
    const path = paths.get(urlPath);
    const body = path && (await readFile(path).catch(() => null));
    if (!path || !body) return { status: 404, headers: { ...GUARD_HEADERS, 'content-type': 'text/plain' }, body: null };
    const type = CONTENT_TYPES[extname(path)] ?? 'application/octet-stream';
    return { status: 200, headers: { ...GUARD_HEADERS, 'content-type': type }, body };
  };
}
