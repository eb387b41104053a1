import { readFileSync, writeFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { entries } from '#games/registry.ts';
import { formatReplay } from '#main/host/replay-file.ts';
import { openArcade } from '../e2e/support/arcade.ts';
import { dropFile, screen } from '../e2e/support/screens.ts';
import { everyMode, modelRun, players } from '../support/players.ts';

const LEAD_IN_TICKS = TICKS_PER_SECOND / 2;

/** One picture serves every language, so the words on a playfield are left out. */
function withoutWords() {
  for (const name of ['fillText', 'strokeText']) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (text, ...rest) {
      if (!/\p{L}{2}/u.test(text)) draw.call(this, text, ...rest);
    };
  }
}

/**
 * Shows the replay on stage at `tick`, having played up to it so that its effects are in flight, and keeps what is
 * drawn. A scene that fills the screen is cut to 16:10, and any other gets an even margin.
 */
async function capture(page, tick, path, { longestSide, leadIn }) {
  const url = await page.evaluate(
    ({ tick, leadIn, longestSide }) => {
      const { view } = window.igroteka;
      view.seek(Math.max(0, tick - leadIn));
      view.playing = true;
      // Frames are stepped by hand, so that the picture is the same on a machine of any speed.
      for (let frame = 0; frame < leadIn / 2; frame++) view.frames.step(0, 1000 / 60);
      view.stop();
      view.frames.step(0, 0);
      const stage = document.querySelector('.playfield canvas');
      const { data } = stage.getContext('2d').getImageData(0, 0, stage.width, stage.height);
      const solid = (x, y) => data[(y * stage.width + x) * 4 + 3] > 128;
      const span = (length, across, test) => {
        const used = Array.from({ length }, (_, at) =>
          Array.from({ length: across }).some((_, other) => test(at, other)),
        );
        return [used.indexOf(true), used.lastIndexOf(true) - used.indexOf(true) + 1];
      };
      let [left, width] = span(stage.width, stage.height, solid);
      let [top, height] = span(stage.height, stage.width, (y, x) => solid(x, y));
      if (view.purpose === 'card') [left, top, width, height] = [0, 0, stage.width, stage.height];
      else if (solid(0, 0)) [left, width] = [(width - height * 1.6) / 2, height * 1.6];
      else [left, top, width, height] = [left - width * 0.04, top - height * 0.04, width * 1.08, height * 1.08];
      const scale = Math.min(1, longestSide / Math.max(width, height));
      const copy = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
      const pen = Object.assign(copy.getContext('2d'), { imageSmoothingQuality: 'high' });
      pen.drawImage(stage, left, top, width, height, 0, 0, copy.width, copy.height);
      return copy.toDataURL('image/webp', 0.82);
    },
    { tick, leadIn, longestSide },
  );
  writeFileSync(path, Buffer.from(url.split(',')[1], 'base64'));
}

async function pictureOfMode(page, subject, name, longestSide) {
  const { seconds = 30, toggle, ...setup } = subject.pictures?.[subject.mode] ?? {};
  const runner = modelRun(subject, subject.mode, Math.round(seconds * TICKS_PER_SECOND), setup);
  await dropFile(page, 'picture.igreplay', formatReplay(runner, ['', '']));
  await screen(page, 'replay');
  await page.waitForFunction(() => window.igroteka.view?.purpose === 'replay' && window.igroteka.view.frames.size);
  const tick = runner.status.phase === 'over' ? Math.round(runner.tick / 3) : runner.tick;
  if (toggle) await page.click(toggle);
  const leadIn = Math.min(tick, LEAD_IN_TICKS);
  await capture(page, tick, `assets/pictures/${subject.game.id}-${name}.webp`, { longestSide, leadIn });
  if (toggle) await page.click(toggle);
  await page.keyboard.press('Escape');
  await screen(page, 'launcher');
}

export async function takePictures(wanted) {
  const arcade = await openArcade({
    args: ['--player', 'Demo'],
    scale: 2,
    lively: true,
    beforeLoad: (page) => page.addInitScript(withoutWords),
  });
  const { page } = arcade;
  try {
    for (const { game } of players.filter(({ game }) => wanted(game.id))) {
      const { fromTick } = JSON.parse(readFileSync(`assets/demos/${game.id}.json`, 'utf8'));
      await page.focus(`.card[data-game="${game.id}"] .card-face`);
      await page.waitForFunction(
        (id) => window.igroteka.view?.entry.game.id === id && window.igroteka.view.frames.size,
        game.id,
      );
      // With no lead-in it is the demo's own first frame, so the card does not jump as it comes to life.
      await capture(page, fromTick, `assets/pictures/${game.id}-card.webp`, { longestSide: 720, leadIn: 0 });
    }
    for (const subject of everyMode.filter(({ game, mode }) => wanted(game.id, mode))) {
      await pictureOfMode(page, subject, subject.mode, 1100);
    }
    for (const { game, looks, firstGame } of entries.filter(({ game }) => wanted(game.id, 'looks'))) {
      const subject = everyMode.find((each) => each.game === game && each.mode === firstGame().mode);
      for (const { id } of looks) {
        await page.evaluate((look) => window.igroteka.useLook(...look), [game.id, id]);
        await pictureOfMode(page, subject, `look-${id}`, 480);
      }
    }
  } finally {
    await arcade.close();
  }
}
