import type { Page } from 'playwright-core';

export interface Display {
  width: number;
  height: number;
  /** The interface scale. */
  scale: number;
}

/** Runs in the page. Every size follows the root's font size, so another display is laid out without painting it. */
function findFaults(display: Display | undefined): string[] {
  const SLACK = 1.5;
  const { documentElement: root, body } = document;
  const usual = [root.style.cssText, body.style.cssText];
  const sides = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const nameOf = (element) => `${element.tagName.toLowerCase()}.${[...element.classList].join('.')}`;
  const scrolls = (style) => style.overflowY === 'auto' || style.overflowY === 'scroll';
  const isBox = (style) =>
    style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.overflowX !== 'visible';
  // What lies over a playfield may be placed by its scene, which has not been resized.
  const left = `[inert], .unseen, .notices, svg *${display ? ', .game-overlay' : ''}`;
  const shows = (element) =>
    !element.closest(left) && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  /** Each piece of text, icon and medal, with the lines that it covers. */
  function* marks() {
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (!data.trim() || !shows(element)) continue;
      range.selectNode(texts.currentNode);
      // A line's box is taller than its letters.
      const leading = (Number.parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom) / 4;
      const lines = [...range.getClientRects()].map((line) => ({
        ...sides(line),
        top: line.top + leading,
        bottom: line.bottom - leading,
      }));
      yield { name: `"${data.slice(0, 40)}"`, element, from: element, lines };
    }
    for (const element of document.querySelectorAll('main :is(.icon, .medal)')) {
      const lines = [sides(element.getBoundingClientRect())];
      if (shows(element)) yield { name: nameOf(element), element, from: element.parentElement, lines };
    }
  }

  /** Reports each box that a mark leaves, and cuts its lines down to what is in view. */
  function* escapes({ name, from, lines }) {
    // A name is cut short with an ellipsis on purpose.
    let [freeAcross, freeDown] = [from.closest('.name') !== null, false];
    for (let element = from; element !== root; element = element.parentElement) {
      const style = getComputedStyle(element);
      if (!isBox(style) || style.display === 'contents') continue;
      const box = element.getBoundingClientRect();
      freeDown ||= scrolls(style);
      const across = lines.some((line) => line.left < box.left - SLACK || line.right > box.right + SLACK);
      const down = lines.some((line) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK);
      if ((across && !freeAcross) || (down && !freeDown)) return yield `${name} leaves ${nameOf(element)}`;
      if (style.overflowX === 'visible') continue;
      freeAcross &&= !element.matches('.name');
      for (const line of lines) {
        [line.left, line.right] = [Math.max(line.left, box.left), Math.min(line.right, box.right)];
        [line.top, line.bottom] = [Math.max(line.top, box.top), Math.min(line.bottom, box.bottom)];
      }
    }
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const layerOf = ({ element }) => element.closest('.veil, .stage-message, .game-overlay');
  const overlap = (a, b) =>
    a.lines.some((line) => b.lines.some((other) => meet(line, other))) &&
    !a.element.contains(b.element) &&
    !b.element.contains(a.element) &&
    layerOf(a) === layerOf(b);

  if (display) {
    root.style.setProperty('--scale', String(display.scale));
    root.style.fontSize = `${Math.min(display.width / 80, display.height / 45) * display.scale}px`;
    Object.assign(body.style, { width: `${display.width}px`, height: `${display.height}px` });
  }
  const all = [...marks()];
  const found = all.flatMap((mark) => [...escapes(mark)]);
  for (const [index, mark] of all.entries()) {
    for (const other of all.slice(index + 1))
      if (overlap(mark, other)) found.push(`${mark.name} overlaps ${other.name}`);
  }
  const oneRow = 2.2 * Number.parseFloat(getComputedStyle(root).fontSize);
  for (const name of document.querySelectorAll('main .name')) {
    if (shows(name) && name.clientWidth < Math.min(oneRow, name.scrollWidth - SLACK))
      found.push(`"${name.textContent}" has no room`);
  }
  for (const list of document.querySelectorAll('main .scrolls')) {
    const { clientHeight, scrollHeight } = list;
    if (shows(list) && clientHeight < Math.min(oneRow, scrollHeight - SLACK)) found.push(`${nameOf(list)} has no room`);
  }
  [root.style.cssText, body.style.cssText] = usual;
  return [...new Set(found)];
}

/**
 * Every piece of text, icon or medal on the top layer that leaves the screen or a box drawn around it, or lies over
 * another, and every list or name squeezed to nearly nothing: as the page is, or as it would be on `display`.
 */
export function layoutFaults(page: Page, display?: Display): Promise<string[]> {
  return page.evaluate(findFaults, display);
}
