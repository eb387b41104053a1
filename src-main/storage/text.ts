import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** A game file has only a name or two to judge by, too little to choose among all the world's encodings. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1251', 'cp866', 'windows-1252'];

/** Reads a player's text file in whichever encoding it was saved, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  return iconv.decode(Buffer.from(bytes), encoding && iconv.encodingExists(encoding) ? encoding : 'utf8');
}
