import { expect, onTestFinished, test } from 'vitest';
import { billiards } from '#core/games/billiards/game.ts';
import { TABLES } from '#core/games/billiards/physics/table.ts';
import { newRecording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import type { Arcade } from './support/arcade.ts';
import {
  draft,
  drag,
  model,
  onScreen,
  pointAt,
  pullBack,
  shootAt,
  untilRest,
  untilSight,
} from './support/billiards.ts';
import { openFurnished, PLAYER, SMALL } from './support/furnished.ts';
import { scriptedPads, setPad, tap } from './support/gamepad.ts';
import { openFaultless } from './support/scratch.ts';
import {
  button,
  continueGame,
  endGame,
  exitGame,
  openGame,
  peek,
  screen,
  start,
  tableRows,
  untilPlaying,
} from './support/screens.ts';

const FOOT_SPOT = { x: 0.495, y: 0 };
const HEAD_CORNER = TABLES.pool.pockets[0].mouth;

let arcade: Arcade;

async function play(mode, options = {}) {
  const args = ['--player', PLAYER, '--play', `billiards:${mode}`];
  arcade = await openFaultless({ args, ...options });
  await untilPlaying(arcade.page);
  await arcade.page.waitForFunction(() => window.igroteka.model.camera);
  return arcade.page;
}

/** A game with the options that 0.1.0 stored, which seat two people. */
async function playForTwo(mode) {
  const runner = new Runner(billiards, newRecording(billiards, mode, {}, 1));
  const { x, y } = runner.state.balls[0];
  runner.act({ type: 'place', ball: 0, x, y });
  arcade = await openFurnished(({ keep }) => keep(PLAYER, runner), {
    args: ['--player', PLAYER, '--play', `billiards:${mode}`],
  });
  onTestFinished(() => expect(arcade.errors).toEqual([]));
  await untilPlaying(arcade.page);
  await arcade.page.waitForFunction(() => window.igroteka.model.camera);
  return arcade.page;
}

const message = (page) => expect.poll(() => page.innerText('.message-bar p'));
const angle = ({ aim }) => (Math.atan2(aim.y, aim.x) * 180) / Math.PI;

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the Original is played by mouse to its last life, and is in the table after a restart', async () => {
  const page = await play('original');
  await shootAt(page, HEAD_CORNER, 0.2);
  await message(page).toContain('3 lives left');
  let state = await shootAt(page, FOOT_SPOT, 0.14);
  expect(state.score).toBeGreaterThan(0);
  while (!state.end) state = await shootAt(page, HEAD_CORNER, 0.25);
  await screen(page, 'result');
  expect(await page.innerText('.dialog')).toContain('No lives left');
  // A replay opens with the power of the shot to come.
  const power = page.waitForFunction(
    () => document.querySelector('.transport') && document.querySelector('.power-figure')?.textContent,
  );
  await button(page, 'Watch').click();
  expect(await (await power).jsonValue()).toMatch(/^3[78]%$/);

  await arcade.restart();
  await openGame(arcade.page, 'billiards', 'Original');
  await button(arcade.page, 'Records').click();
  expect((await tableRows(arcade.page))[0]).toMatch(new RegExp(`Оля\\s+${state.score}\\s`));
});

test('a shot interrupted by lost focus and a restart goes on from the same tick', async () => {
  const page = await play('pro');
  await press(page, 'Space');
  await page.waitForFunction(() => window.igroteka.view.state.roll.ticks > 40);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await screen(page, 'paused');
  const before = await peek(page);
  expect(before.status.phase).toBe('running');

  await arcade.restart(['--play', 'billiards:pro']);
  await screen(arcade.page, 'paused');
  expect(await peek(arcade.page)).toEqual(before);
  await untilPlaying(arcade.page);
  expect(await untilRest(arcade.page)).toMatchObject({ roll: null, shots: 1 });
});

test('the mouse cancels a pull, holds and refines the aim, and sets spin and power', async () => {
  const page = await play('pro');
  const { power } = await draft(page);
  await pullBack(page, FOOT_SPOT, 0.2);
  expect((await draft(page)).power).toBeCloseTo(0.38, 1);
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await page.mouse.up();
  await pullBack(page, FOOT_SPOT, 0.2);
  await pointAt(page, FOOT_SPOT);
  await page.mouse.up();
  expect([(await peek(page)).state.shots, (await draft(page)).power]).toEqual([0, power]);

  await page.mouse.down();
  await page.mouse.up();
  const held = angle(await draft(page));
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => angle(await draft(page)) - held).toBeCloseTo(0.1, 3);
  await pointAt(page, { x: 0.9, y: 0.4 });
  await page.click('.spin-picker', { position: { x: 60, y: 110 } });
  await page.click('.power-bar', { position: { x: 48, y: 8 } });
  await page.locator('.cue-panel button').click();
  const { stroke } = (await peek(page)).state.shot;
  expect(angle(stroke) - held).toBeCloseTo(0.1, 3);
  expect([stroke.tip.y, stroke.power]).toEqual([expect.closeTo(-0.5, 1), expect.closeTo(0.25, 1)]);
});

test('keys work the whole cue; true paths ask before they assist; the last shot can be watched again', async () => {
  const page = await play('pro');
  const before = await draft(page);
  await press(page, 'ArrowLeft', 'Shift+ArrowRight', 'ArrowDown', 'KeyW', 'KeyD');
  const after = await draft(page);
  expect(angle(after)).toBeGreaterThan(angle(before));
  expect([after.power < before.power, after.tip.x > 0, after.tip.y > 0]).toEqual([true, true, true]);

  await press(page, 'KeyG', 'KeyG', 'KeyG');
  expect([(await model(page)).guide, (await peek(page)).assisted]).toEqual(['lines', false]);
  await press(page, 'KeyG', 'KeyG', 'Space');
  expect([(await model(page)).guide, (await peek(page)).assisted]).toEqual(['paths', true]);

  await press(page, 'Space');
  const state = await untilRest(page);
  expect(state.shot.stroke.tip).toEqual(after.tip);
  await press(page, 'KeyV');
  await page.waitForFunction(() => window.igroteka.model.mode.seconds > 0.1);
  await press(page, 'Space');
  expect((await model(page)).mode.kind).toBe('aiming');
  expect((await peek(page)).state).toEqual(state);
});

test('8-ball keeps the break in the house, offers a new rack, explains a foul, and can be conceded', async () => {
  const page = await playForTwo('eight-ball');
  await message(page).toContain('press, pull back and let go');
  let state = await drag(page, { x: -0.495, y: 0 }, { x: 0.2, y: 0.1 });
  expect(state.balls[0]).toMatchObject({ x: expect.closeTo(-0.495, 2), y: expect.closeTo(0.1, 2) });
  await shootAt(page, FOOT_SPOT, 0.16);
  await message(page).toContain('Illegal break');
  await button(page, /Play on/).click();
  state = await shootAt(page, HEAD_CORNER, 0.25);
  await message(page).toMatch(/Foul: the cue ball dropped\. .* Drag the cue ball/);
  await press(page, 'KeyM', 'ArrowRight', 'ArrowUp', 'Space');
  const placed = (await peek(page)).state.balls[0];
  expect([placed.x > state.balls[0].x, placed.y > state.balls[0].y]).toEqual([true, true]);
  await endGame(page);
  expect(await page.innerText('.dialog')).toContain('concedes');
  expect(await page.innerText('.figure-table')).toMatch(/Оля\s+Guest\s+Shots\s+1\s+1\s.*Fouls\s+1\s+1/s);
});

test('9-ball allows a push-out after the break, which the opponent hands back', async () => {
  const page = await playForTwo('nine-ball');
  await press(page, 'Space');
  const { match } = await untilRest(page);
  expect(match.mayPushOut).toBe(true);
  await button(page, /Push out/).click();
  await shootAt(page, { x: 0, y: 0.2 }, 0.03);
  await message(page).toContain('push-out');
  await press(page, 'KeyX');
  expect((await peek(page)).state).toMatchObject({ notices: [], question: null, match: { seat: match.seat } });
});

test('the coach puts a ball in hand where it pots from', async () => {
  const page = await playForTwo('nine-ball');
  await press(page, 'Space');
  await untilRest(page);
  await press(page, 'KeyE', ...Array(20).fill('ArrowDown'), 'Space');
  const fouled = await untilRest(page);
  expect(fouled.inHand).toBe('anywhere');
  await press(page, 'KeyH');
  await message(page).toContain('The coach has placed the cue ball.');
  expect((await peek(page)).state.balls[0]).not.toEqual(fouled.balls[0]);
  await press(page, 'Space');
  expect((await untilRest(page)).tallies[fouled.match.seat].run).toBe(1);
});

test('the cue fades out before it reaches a panel or an edge, and shows even from against a cushion', async () => {
  const page = await play('practice');
  const { balls } = await drag(page, { x: -0.495, y: 0 }, { x: -0.495, y: 0.49 });
  await pointAt(page, { x: -0.495, y: -0.3 });
  // Down the canvas from its top edge to the cue ball: where is the pale maple of the shaft?
  const cueBall = await onScreen(page, balls[0]);
  const column = () =>
    page.evaluate(({ x, y }) => {
      const canvas = document.querySelector('.playfield canvas');
      const { data } = canvas.getContext('2d').getImageData(x, 0, 1, y - 12);
      const rows = Array.from({ length: data.length / 4 }, (_, row) => data.slice(4 * row, 4 * row + 4));
      const bar = document.querySelector('.message-bar').getBoundingClientRect().bottom;
      const isCue = ([red, green, , alpha]) => red > 200 && green > 180 && alpha > 0;
      return { underBar: rows.slice(0, bar).filter(isCue).length, shows: rows.slice(bar).filter(isCue).length > 12 };
    }, cueBall);
  await expect.poll(column).toEqual({ underBar: 0, shows: true });
});

test('in pyramid a foul gives a ball away, and any ball can be struck', async () => {
  const page = await playForTwo('pyramid');
  const { balls, match } = await shootAt(page, { x: 0, y: 0.3 }, 0.05);
  await message(page).toContain('takes any ball');
  for (const number of [5, 7]) {
    await pointAt(page, balls[number]);
    await page.mouse.down();
    await page.mouse.up();
  }
  await press(page, 'Space');
  const { state } = await peek(page);
  expect([state.tray, state.match.points[match.seat], state.shot.stroke.ball]).toEqual([[5], 1, 7]);
});

test('practice places and removes any ball, shoots again even after leaving, and undoes', async () => {
  const page = await play('practice');
  const { balls } = (await peek(page)).state;
  await drag(page, balls[3], { x: -0.8, y: -0.4 }, 'right');
  const position = await drag(page, balls[8], { x: 0.7, y: -0.66 }, 'right');
  expect([position.balls[3].x, position.tray]).toEqual([expect.closeTo(-0.8, 2), [8]]);

  const first = await shootAt(page, position.balls[3], 0.1);
  expect(first.balls).not.toEqual(position.balls);
  await exitGame(page);
  await continueGame(page, 'billiards');
  await button(page, /Shoot again/).click();
  // On its way to the button the mouse crosses the table.
  await pointAt(page, { x: 0.2, y: 0.3 });
  await pointAt(page, { x: 0.8, y: -0.1 });
  await page.locator('.cue-panel button').click();
  expect((await untilRest(page)).balls).toEqual(first.balls);
  await press(page, 'KeyU');
  expect((await peek(page)).state.balls).toEqual(position.balls);
});

test('a missed challenge is set again, the coach solves it for three stars, and the next follows', async () => {
  arcade = await openFaultless({ args: ['--player', 'Оля'] });
  const { page } = arcade;
  await openGame(page, 'billiards', 'Challenges');
  await page.waitForSelector('.setup[data-loaded]');
  const picture = () => page.getAttribute('.setup-head img', 'src');
  const first = await picture();
  await page.getByRole('radio', { name: '2. Stop shot' }).click();
  await expect.poll(async () => (await picture()) !== first).toBe(true);
  await start(page);
  await shootAt(page, { x: 0, y: 0 }, 0.03);
  await message(page).toContain('Missed');
  await press(page, 'KeyH');
  await page.waitForFunction(() => window.igroteka.model.advice?.stroke);
  await button(page, 'None').click();
  expect((await model(page)).advice).toBeNull();
  await press(page, 'Space');
  await untilRest(page);
  await screen(page, 'result');
  expect(await peek(page)).toMatchObject({ assisted: true, status: { grade: 3, score: 380 } });
  await press(page, 'Enter');
  await screen(page, 'playing');
  expect((await peek(page)).state.options).toEqual({ challenge: 'follow', attempt: 1 });
});

test('a pad aims, spins, sets the power by degrees, rumbles, undoes, raises the cue and switches the view', async () => {
  const page = await play('practice', { beforeLoad: scriptedPads });
  await setPad(page, { axes: [-0.5, 0, 0, 1] });
  await page.waitForFunction(() => {
    const { aim, tip } = window.igroteka.model.draft;
    return aim.y > 0.01 && tip.y < -0.2;
  });
  await setPad(page, { axes: [0, 0, 0, 0] });
  expect(await page.innerText('.key-bar')).toContain('Spin');
  await setPad(page, { button: 'RT', value: 0.63 });
  await expect.poll(async () => (await draft(page)).power).toBe(0.63);
  await setPad(page, { button: 'A' });
  await page.waitForFunction(() => window.rumbles.length > 0);
  await setPad(page, { button: 'A', value: 0 });
  await setPad(page, { button: 'RT', value: 0 });
  const { shot } = await untilRest(page);
  expect(shot.stroke.power).toBe(0.63);

  await tap(page, 'Back');
  expect([(await peek(page)).state.shots, await draft(page)]).toMatchObject([0, shot.stroke]);
  await setPad(page, { axes: [0, -1, 0, 0] });
  await page.waitForFunction(() => window.igroteka.model.draft.raise > 0);
  await setPad(page, { axes: [0, 0, 0, 0] });
  await tap(page, 'RS');
  await untilSight(page, 'cue');
  await tap(page, 'X');
  await message(page).toBe('Move the ringed ball with the left stick.');
});

test('the computer takes its turn, lines up with the player’s controls dead, and can be hurried', async () => {
  const page = await play('nine-ball', { viewport: SMALL });
  await press(page, ...Array(30).fill('ArrowDown'), 'Space');
  await page.keyboard.down('KeyF');
  await page.waitForFunction(() => window.igroteka.model.mode.carried);
  await page.keyboard.up('KeyF');
  await press(page, 'KeyH', 'KeyG', 'Space');
  await page.waitForFunction(() => window.igroteka.view.state.shots > 1);
  expect(await peek(page)).toMatchObject({ assisted: false, state: { moves: 3, computerMoves: 2 } });
  expect((await model(page)).guide).toBe('lines');
});

test('down the cue a drag turns, a pull shoots and the camera rises; each player keeps their view', async () => {
  let page = await playForTwo('nine-ball');
  await button(page, /Down the cue/).click();
  const { eye } = await untilSight(page, 'cue');
  const stroke = async (...ways) => {
    await page.mouse.move(500, 300);
    await page.mouse.down();
    for (const [right, down] of ways) await page.mouse.move(500 + right, 300 + down);
    await page.mouse.up();
  };
  await stroke([20, 0], [140, 5]);
  expect([angle(await draft(page)) < -2, (await peek(page)).state.shots]).toEqual([true, 0]);
  await stroke([0, 20], [0, 45]);
  await page.waitForFunction((low) => window.igroteka.model.camera.eye.z > low + 0.1, eye.z);
  await untilRest(page);
  await untilSight(page, 'above');

  const scale = async () => (await onScreen(page, FOOT_SPOT)).size;
  const whole = await scale();
  await press(page, 'KeyZ');
  await page.waitForFunction(() => window.igroteka.model.magnifier);
  await press(page, 'KeyZ');
  await expect.poll(scale).toBeCloseTo(2 * whole);

  page = await arcade.restart(['--player', PLAYER, '--play', 'billiards:nine-ball']);
  await untilPlaying(page);
  await expect.poll(scale).toBeCloseTo(2 * whole);
  await press(page, ...Array(20).fill('ArrowDown'), 'Space');
  await untilRest(page);
  await untilSight(page, 'cue');
});
