import iconv from 'iconv-lite';
import { detect } from 'jschardet';

/** Reads a player's text file in whichever encoding it was saved, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = detect(bytes);
  return iconv.decode(Buffer.from(bytes), encoding && iconv.encodingExists(encoding) ? encoding : 'utf8');
}
