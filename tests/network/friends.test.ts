import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PROTOCOL } from '#core/friends/messages.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { atRest, clickSquares } from '#tests/e2e/checkers-player.ts';
import { button, endGame, openGame, peek, screen, setFocus } from '#tests/e2e/support/screens.ts';
import { recordingForTwo } from '#tests/support/friends/rough-games.ts';
import { agree, allOn, NAMES, openOn, playTogether } from './support/arcades.ts';
import { Peer } from './support/peer.ts';
import { Wire } from './support/wire.ts';

let wire: Wire;
let arcades = [];
beforeAll(async () => {
  wire = await Wire.open();
});
afterEach(async () => {
  const errors = arcades.flatMap((arcade) => arcade.errors);
  for (const arcade of arcades.splice(0)) await arcade.close();
  Object.assign(wire, { isCut: false, delayMs: 0, loss: 0 });
  expect(errors).toEqual([]);
});
afterAll(() => wire.close());

const inputs = async ({ page }) => (await peek(page)).recording.inputs.map(([, input]) => input);
const says = ({ page }, text) => page.getByText(text).first().waitFor();

async function move(mover, squares) {
  await mover.page.waitForFunction(() => window.igroteka.view.localSeats[0] === window.igroteka.view.status.toAct);
  await atRest(mover.page);
  await clickSquares(mover.page, squares);
  const path = squares.replace('-', ' ');
  for (const { page } of arcades) {
    await page.waitForFunction(
      (last) => window.igroteka.match.runner.agreed.recording.inputs.at(-1)?.[1].path === last,
      path,
    );
  }
}

async function finishedRecordings(arcade) {
  const runs = JSON.parse((await arcade.cli(['history', '--json'])).stdout).filter(({ state }) => state === 'finished');
  const file = join(arcade.dataDir, 'exported.igreplay');
  const recordings = [];
  for (const { id } of runs) {
    await arcade.cli(['replay', id, file]);
    recordings.push(JSON.parse(readFileSync(file, 'utf8')));
  }
  return recordings;
}

test('a match of Checkers on one network: a code, undo, a cut link, a kill, and an invitation with no code', async () => {
  arcades = [await openOn(wire, 0), await openOn(wire, 1)];
  const [ann, olya] = arcades;
  await openGame(ann.page, 'checkers', 'Russian');
  await ann.page.getByRole('spinbutton', { name: 'Match' }).press('ArrowRight');
  await button(ann.page, 'Invite a friend').click();
  await button(olya.page, 'Join a friend').click();
  expect(wire.machines.slice(0, 2).map(({ sentBytes }) => sentBytes)).toEqual([0, 0]);

  await ann.page.keyboard.press('Enter');
  const code = await ann.page.locator('.invite-code').innerText();
  await olya.page.keyboard.type(`${code.slice(0, -1)}${code.endsWith('0') ? '1' : '0'}\n`);
  await says(olya, 'wrong letter or digit');
  await olya.page.getByRole('textbox').fill(code.toLowerCase());
  await olya.page.keyboard.press('Enter');
  await says(ann, NAMES[1]);
  await says(olya, 'First to 2');
  await agree(ann, olya);
  await allOn('playing', arcades);
  expect(await ann.page.getByText('Hint').count()).toBe(0);

  await move(ann, 'c3-d4');
  await setFocus(ann.page, false);
  await move(olya, 'b6-a5');
  await setFocus(ann.page, true);
  await olya.page.keyboard.press('F2');
  await says(ann, `${NAMES[1]}: Well played!`);
  await olya.page.keyboard.press('KeyU');
  await button(ann.page, 'Allow').click();
  await expect.poll(() => inputs(olya)).toHaveLength(1);
  await allOn('playing', arcades);

  wire.isCut = true;
  await atRest(olya.page);
  await clickSquares(olya.page, 'f6-g5');
  await says(ann, `Waiting for ${NAMES[1]}`);
  wire.isCut = false;
  await expect.poll(() => inputs(ann)).toHaveLength(2);
  await move(ann, 'b2-c3');

  await olya.kill();
  await olya.restart();
  await olya.page.click('.card[data-game="checkers"] > .button');
  await allOn('playing', arcades);
  await move(olya, 'g7-f6');
  await endGame(olya.page);
  await screen(ann.page, 'result');
  await says(ann, '1 : 0');

  for (const { page } of arcades) await button(page, 'Next game').click();
  await allOn('playing', arcades);
  await move(olya, 'c3-d4');
  await endGame(olya.page);
  await says(olya, 'Ann wins the match');
  // The first game had an undo, which keeps it out of the record.
  await says(ann, 'won 1, lost 0');
  const [hers, his] = [await finishedRecordings(ann), await finishedRecordings(olya)];
  expect([hers.length, hers]).toEqual([2, his]);

  for (const { page } of arcades) await button(page, 'All games').click();
  await openGame(olya.page, 'checkers', 'English');
  await button(olya.page, 'Invite a friend').click();
  await button(ann.page, 'Join a friend').click();
  for (const { page } of arcades) {
    await page.getByRole('spinbutton', { name: 'Friend' }).press('ArrowRight');
    await page.keyboard.press('Enter');
  }
  await agree(ann, olya);
  await allOn('playing', arcades);
  expect(wire.machines.slice(0, 2).some(({ sentTo }) => sentTo.has(wire.machines[2].address))).toBe(false);
});

test('Tetris over the internet, through delay and loss: a pause says whose it is, and both store one game', async () => {
  Object.assign(wire, { delayMs: 75, loss: 0.02 });
  arcades = await playTogether(wire, 'tetris:versus', { internet: true });
  const [ann, olya] = arcades;
  const pieces = ({ page }) => page.evaluate(() => window.igroteka.view.state.wells.map(({ tally }) => tally.pieces));
  await olya.page.keyboard.press('Space');
  expect(await pieces(olya)).toEqual([0, 1]);
  await expect.poll(() => pieces(ann)).toEqual([0, 1]);

  await setFocus(olya.page, false);
  await says(ann, `${NAMES[1]} has paused`);
  await setFocus(olya.page, true);
  await olya.page.keyboard.press('Enter');
  await allOn('playing', arcades);
  await ann.kill();
  await ann.restart();
  await ann.page.click('.card[data-game="tetris"] > .button');
  await allOn('playing', arcades);
  while ((await peek(ann.page)).status.phase !== 'over') await ann.page.keyboard.press('Space', { delay: 60 });
  await allOn('result', arcades);
  await says(olya, 'won 1, lost 0');
  const [hers, his] = [await finishedRecordings(ann), await finishedRecordings(olya)];
  expect([hers.length, hers]).toEqual([1, his]);
});

test('a peer that is no arcade gets nothing done, and the player is told why', async () => {
  arcades = [await openOn(wire, 0)];
  const [ann] = arcades;
  const { page } = ann;
  const hello = { type: 'hello', protocol: PROTOCOL, name: '<img src=x onerror=alert(1)>'.slice(0, 20) };
  const recording = recordingForTwo({ game: checkers, mode: 'russian' }, 1);
  const offer = { type: 'offer', secret: 'x'.repeat(64), key: crypto.randomUUID(), firstTo: 1, recording };
  async function joinPeer(...messages) {
    await openGame(page, 'checkers', 'Russian');
    await button(page, 'Invite a friend').click();
    await page.keyboard.press('Enter');
    const secret = await page.locator('.invite-code').innerText();
    await button(page, 'Cancel').click();
    await page.keyboard.press('Escape');
    const peer = new Peer(wire, 1, { way: 'network', role: 'inviter', secret });
    await button(page, 'Join a friend').click();
    await page.keyboard.type(`${secret}\n`);
    await peer.connects();
    peer.write(...messages);
    return peer;
  }

  for (const [messages, words] of [
    [['{"type":'], 'never sends'],
    [[hello, { name: 'deletePlayer', args: { playerId: 1 } }], 'never sends'],
    [[hello, 'x'.repeat(100_000)], 'never sends'],
    [[{ ...hello, protocol: PROTOCOL + 1 }], 'cannot talk to yours'],
    [[hello, { ...offer, recording: { ...recording, rules: 99 } }], 'newer version of this game’s rules'],
  ]) {
    const peer = await joinPeer(...messages);
    await says(ann, words);
    peer.child.kill();
    await page.keyboard.press('Enter');
  }

  const peer = await joinPeer(hello, offer, { type: 'agree', options: recording.options });
  await says(ann, hello.name);
  await agree(ann);
  await expect.poll(() => peer.messages.some((text) => text.includes('"sync"'))).toBe(true);
  const play = (moves, until, more) => ({
    type: 'play',
    inputs: moves,
    until,
    lead: 0,
    ready: true,
    over: false,
    ...more,
  });
  const own = { kind: 'move', path: 'c3 d4' };
  const others = [
    { kind: 'move', path: 'b6 a5' },
    { kind: 'resign', side: 1 },
    { kind: 'move', path: 'e3 f4' },
  ];
  const all = [own, ...others].map((input, index) => [index, input]);
  peer.write({ type: 'sync', game: 0, tick: 0, answer: true }, play(all, 300));
  await page.waitForFunction(() => window.igroteka.match.runner.agreedTick === 300);
  expect(await inputs(ann)).toEqual([own]);
  peer.write(play([], 400, { check: [240, 1] }));
  await says(ann, 'no longer the same');
  peer.child.kill();
});
