import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** A game file has only a name or two to judge by: too little to tell a short Cyrillic name from a Western one. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1251', 'cp866'];

/** Reads a player's text file in whichever encoding it was saved, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const options = { includeEncodings: ENCODINGS, noMatchEncoding: 'utf-8', maxBytes: bytes.length + 1 };
  const encoding = chardet.detect(bytes, options).encoding ?? 'utf-8';
  // jschardet says "UTF-16" for either byte order mark, and iconv-lite reads that name as little-endian.
  return iconv.decode(bytes, encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : encoding);
}
