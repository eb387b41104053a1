import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_TICKS, newRecording } from '#core/run/recording.ts';
import { replay } from '#core/run/simulation.ts';
import { MAX_REPLAY_BYTES } from '#main/host/brought-files.ts';
import { replayInBackground } from '#main/host/replaying.ts';
import { asFile, bytesOf, unwrap } from '#tests/support/host/client.ts';
import { mangled, savedEveryWay } from '#tests/support/host/files.ts';
import { openTestHost } from '#tests/support/host/open.ts';
import { tally } from '#tests/support/host/tally.ts';

/** A replay from one data folder, and a friend's host to open it in. */
async function exported() {
  const home = await openTestHost();
  const run = await home.start(await home.player('Оля'), { mode: 'duel', options: { opponent: 'computer' } });
  await run.move(40, 2, 'first-wins').finish();
  const file = await home.ask('exportReplay', { runId: run.runId });
  const friend = await openTestHost();
  const playerId = await friend.player('Friend');
  const open = (content, name = file.name) => friend.call('openFile', { playerId, file: asFile(name, content) });
  return { run, file, data: JSON.parse(bytesOf(file).toString()), friend, playerId, open };
}

it("opens on a friend's machine, in any encoding, and enters nothing there", async () => {
  const { run, file, data, friend, playerId, open } = await exported();
  expect(file.name).toMatch(/^tally-duel-.*\.igreplay$/);
  const value = { kind: 'replay', recording: run.runner.recording, names: ['Оля', 'Computer (level 2)'], score: 42 };
  expect(await open(bytesOf(file), 'renamed.json')).toEqual({ ok: true, value });
  for (const [how, bytes] of savedEveryWay(JSON.stringify(data, null, 2))) {
    expect(await open(bytes), how).toEqual({ ok: true, value });
  }
  expect([await friend.history(playerId), await friend.table('duel')]).toEqual([[], []]);
});

it('is refused when edited', async () => {
  const { data, open } = await exported();
  const edits = [
    [{ score: 43 }, 'score-differs'],
    [{ inputs: [[10, 41], ...data.inputs.slice(1)] }, 'score-differs'],
    [{ winner: 1 }, 'ending-differs'],
    [{ ending: 'draw' }, 'ending-differs'],
    [{ ticks: 31 }, 'damaged-recording'],
    [{ ticks: MAX_TICKS + 1, inputs: [] }, 'damaged-recording'],
    [{ ticks: 1e308 }, 'damaged-recording'],
    [{ rules: 2 }, 'newer-recording'],
    [{ format: 2, names: undefined }, 'newer-recording'],
    [{ game: 'chess' }, 'unknown-game'],
    [{ score: undefined }, 'damaged-recording'],
    [{ format: undefined }, 'not-a-replay'],
  ];
  for (const [edit, code] of edits) {
    expect(await open(JSON.stringify({ ...data, ...edit })), JSON.stringify(edit)).toMatchObject({ problem: { code } });
  }
});

it('gives up on a recording that takes too long to check', async () => {
  const recording = { ...newRecording(tally, 'endless', {}, 1), ticks: MAX_TICKS };
  expect(await replayInBackground([tally], recording, 1)).toMatchObject({ problem: { code: 'replay-too-long' } });
});

it('says what another kind of file is', async () => {
  const { open } = await exported();
  const extensions = expect.stringContaining('.igreplay');
  expect(await open('hello', 'photo.png')).toMatchObject({
    problem: { code: 'unknown-file', details: { extensions } },
  });
  expect(await open('hello', 'mine.IGBACKUP')).toMatchObject({ problem: { code: 'file-is-backup' } });
  expect(await open(Buffer.alloc(MAX_REPLAY_BYTES + 1))).toMatchObject({ problem: { code: 'file-too-large' } });
});

it('either refuses a mangled replay or opens one whose score holds', async () => {
  const { file, open } = await exported();
  const sound = fc.asyncProperty(mangled(bytesOf(file)), async (bytes) => {
    const opened = await open(bytes);
    if (opened.ok) expect(unwrap(replay(tally, opened.value.recording)).status.score).toBe(opened.value.score);
    else expect(opened.problem.code).not.toBe('internal');
  });
  await fc.assert(sound, { seed: 1, numRuns: 300 });
});
