export const FONT_FAMILY = 'Rubik Variable';

/** Text shown before its font would jump, and a canvas would keep the wrong letters. Each script is a file of its own. */
export function loadFont(): Promise<unknown> {
  return document.fonts.load(`1em "${FONT_FAMILY}"`, 'AЯ');
}
