import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { ok, type Result, refuse } from '#core/result.ts';

/** A save has only a name or two to judge by: too little to tell a short Cyrillic name from a Western one. */
const USUAL = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1251', 'cp866'];
/** For other people's games, where the player is told the guess and can change it. */
export const WIDER = [...USUAL, 'ascii', 'windows-1252', 'koi8-r'];
/** Moves, tag names and other whole words of ASCII. They far outnumber the names, and would decide the guess. */
const NOTATION = /(?<![a-z\x80-\xff])[\t-~]{3,}(?![a-z\x80-\xff])/gi;

/** A name that `decodeText` takes, in lower case. */
export function detectEncoding(bytes: Uint8Array, includeEncodings = USUAL): string {
  const names = Buffer.from(iconv.decode(bytes, 'binary').replace(NOTATION, ' '), 'binary');
  const options = { includeEncodings, noMatchEncoding: 'utf-8', maxBytes: names.length + 1 };
  const encoding = chardet.detect(names, options).encoding ?? 'utf-8';
  // jschardet says "UTF-16" for either byte order mark, and iconv-lite reads that name as little-endian.
  return encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding.toLowerCase();
}

/** ASCII and Unicode show themselves by their form. Any other encoding is judged by how likely its letters are. */
export function isGuess(detected: string): boolean {
  return !/^(utf|ascii)/.test(detected);
}

export function checkEncoding(name: string): Result<null> {
  return iconv.encodingExists(name) ? ok(null) : refuse('unknown-encoding', { name });
}

/** Reads a player's text file in whichever encoding it was saved, without its byte order mark. */
export function decodeText(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  return iconv.decode(bytes, encoding);
}
