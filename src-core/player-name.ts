import { ok, type Result, refuse } from './result.ts';

const MAX_NAME_LENGTH = 20;
/** Twenty of the longest emoji fit; a letter under a thousand accents does not. */
const MAX_NAME_CODE_UNITS = 400;

/** Characters as a person counts them: an accented letter or a family emoji is one. */
export function splitCharacters(text: string): string[] {
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/** The first letter, or in a name that has none the first character. */
export function initialOf(name: string): string {
  // The first segmenter takes a frame to make, which the launcher need not wait for.
  return (/\p{L}\p{M}*/u.exec(name)?.[0] ?? splitCharacters(name)[0] ?? '').toUpperCase();
}

/** Names that differ only in letter case are one player. */
export function foldName(name: string): string {
  return name.toLowerCase();
}

export function parsePlayerName(typed: string): Result<string> {
  const name = typed
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) return refuse('name-empty');
  if (name.length > MAX_NAME_CODE_UNITS || splitCharacters(name).length > MAX_NAME_LENGTH) {
    return refuse('name-too-long', { limit: MAX_NAME_LENGTH });
  }
  return ok(name);
}
