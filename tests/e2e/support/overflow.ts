import type { Page } from 'playwright-core';

/** Every piece of text on the top layer that reaches outside the screen, or outside a box drawn around it. */
export function overflowingText(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 1.5;
    const found = [];
    const isBox = (style) =>
      style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)' || style.overflowX !== 'visible';
    const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      // A name is cut short with an ellipsis on purpose.
      if (
        !data.trim() ||
        parentElement.closest('[inert], .unseen, .name') ||
        !parentElement.checkVisibility({ visibilityProperty: true })
      )
        continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const leading = Number.parseFloat(getComputedStyle(parentElement).fontSize) / 5;
      let scrolled = false;
      for (let element = parentElement; element !== document.documentElement; element = element.parentElement) {
        const style = getComputedStyle(element);
        scrolled ||= style.overflowY === 'auto' || style.overflowY === 'scroll';
        if (!isBox(style) && element !== document.body) continue;
        const box = element.getBoundingClientRect();
        const sideways = text.left < box.left - SLACK || text.right > box.right + SLACK;
        const upright = text.top + leading < box.top - SLACK || text.bottom - leading > box.bottom + SLACK;
        if (sideways || (upright && !scrolled)) found.push(`"${data}" leaves ${element.tagName}.${element.className}`);
      }
    }
    return found;
  });
}
