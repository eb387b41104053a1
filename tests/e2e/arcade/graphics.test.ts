import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { everyGameWaiting, GAME_IDS, openFurnished, PLAYER, playedFor } from '../support/furnished.ts';
import { continueGame, exitGame, framesRequested, screen, setFocus } from '../support/screens.ts';

const SIZE = { width: 1024, height: 600 };

/** The playfield without the pause menu over it, once it has come to rest. */
async function picture(page) {
  await expect.poll(() => framesRequested(page, 50)).toBe(0);
  const veil = page.locator('.veil');
  await veil.evaluate(({ style }) => style.setProperty('opacity', '0'));
  const png = await page.screenshot({ clip: await page.locator('.playfield').boundingBox() });
  await veil.evaluate(({ style }) => style.removeProperty('opacity'));
  return PNG.sync.read(png);
}

function difference(a, b, threshold = 0.05) {
  return pixelmatch(a.data, b.data, undefined, a.width, a.height, { threshold }) / (a.width * a.height);
}

/** The mean of each 4×4 block. The two renderers smooth an edge differently, which this hides, while a missing piece stays. */
function coarse({ data, width, height }) {
  const small = { width: width >> 2, height: height >> 2 };
  const sums = new Uint16Array(small.width * small.height * 4);
  for (let y = 0; y < small.height * 4; y++) {
    for (let x = 0; x < small.width * 4; x++) {
      for (let channel = 0; channel < 4; channel++)
        sums[((y >> 2) * small.width + (x >> 2)) * 4 + channel] += data[(y * width + x) * 4 + channel];
    }
  }
  return { ...small, data: Uint8Array.from(sums, (sum) => sum / 16) };
}

const canvasIs = (page, density) =>
  page.waitForFunction((wanted) => {
    const { width, parentElement } = document.querySelector('.playfield canvas');
    return Math.abs(width - parentElement.clientWidth * wanted) <= 1;
  }, density);

/** Each game's picture on one renderer, which must outlast a resize, a change of density and a lost context. */
async function lastingPictures(renderer) {
  const webgl = renderer === 'webgl';
  const pictures = {};
  const fill = async (furnishing) => {
    await everyGameWaiting(furnishing);
    // WebGL is asked for both times: where there is none, the arcade must start on Canvas.
    await furnishing.client.ask('setSetting', { playerId: null, key: 'renderer', value: 'webgl' });
  };
  const arcade = await openFurnished(fill, { shell: 'browser', webgl, viewport: SIZE });
  const { page } = arcade;
  const cdp = await page.context().newCDPSession(page);
  const display = async (size, deviceScaleFactor) => {
    await cdp.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor, mobile: false });
    // Emulating a density alone does not make Chromium look at its media queries again, as a real display does.
    await page.emulateMedia({ colorScheme: deviceScaleFactor === 1 ? 'light' : 'dark' });
    await page.waitForFunction((width) => innerWidth === width, size.width);
    await canvasIs(page, deviceScaleFactor);
  };
  await setFocus(page, false);
  for (const id of GAME_IDS) {
    await page.click(`.card[data-game="${id}"] > .button`);
    await screen(page, 'paused');
    await canvasIs(page, 1);
    expect(await page.evaluate(() => window.igroteka.view.loaded.stage.renderer.name)).toBe(renderer);
    const before = await picture(page);
    pictures[id] = before;

    await display({ width: 900, height: 700 }, 1);
    await display(SIZE, 1);
    await display(SIZE, 1.5);
    await display(SIZE, 1);
    expect(difference(before, await picture(page)), `${id} resized`).toBeLessThan(0.001);

    if (webgl) {
      await page.evaluate(async () => {
        const canvas = document.querySelector('.playfield canvas');
        window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        window.loser.loseContext();
        await new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
      });
      expect(difference(before, await picture(page)), `${id} while lost`).toBeGreaterThan(0.05);
      await page.evaluate(() => {
        window.loser.restoreContext();
        return new Promise((resolve) =>
          document
            .querySelector('.playfield canvas')
            .addEventListener('webglcontextrestored', () => requestAnimationFrame(resolve)),
        );
      });
      expect(difference(before, await picture(page)), `${id} restored`).toBeLessThan(0.001);
    }
    await exitGame(page);
  }
  expect(arcade.errors).toEqual([]);
  await page.close();
  return pictures;
}

test('each game shows one picture on WebGL and on Canvas, and keeps it through a resize and a lost context', async () => {
  const [webgl, canvas] = [await lastingPictures('webgl'), await lastingPictures('canvas')];
  const differences = GAME_IDS.map((id) => [id, difference(coarse(webgl[id]), coarse(canvas[id]), 0.1)]);
  expect(differences.filter(([, share]) => share >= 0.001)).toEqual([]);
}, 360_000);

test('on canvas, sparks leave the picture as it was before them', async () => {
  const { page } = await openFurnished(({ keep }) => keep(PLAYER, playedFor('checkers', 4)), {
    shell: 'browser',
    viewport: SIZE,
  });
  const paused = async () => {
    await expect.poll(() => framesRequested(page, 100)).toBe(0);
    await page.keyboard.press('Escape');
    await screen(page, 'paused');
    return picture(page);
  };
  await continueGame(page, 'checkers');
  const before = await paused();
  await page.keyboard.press('Escape');
  await screen(page, 'playing');
  await page.evaluate(async () => {
    const { view } = window.igroteka;
    const { root } = view.scene;
    const within = (node) => [node, ...node.children.flatMap(within)];
    const { constructor: Sprite, texture } = within(root).find((node) => node.anchor && node.texture);
    const Graphics = within(root).find((node) => node.rect).constructor;
    // It is a Graphics drawn straight after an additive sprite that leaves the wrong blend mode behind.
    const added = [new Sprite({ texture, blendMode: 'add' }), new Graphics().rect(0, 0, 9, 9).fill('red')];
    root.addChild(...added);
    view.redraw();
    await new Promise(requestAnimationFrame);
    for (const each of added) each.destroy();
    view.redraw();
  });
  expect(difference(before, await paused())).toBeLessThan(0.001);
});
