import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataDat, playingSeconds } from '#core/games/lines/data-dat.ts';
import { ballsOn } from '#core/games/lines/field.ts';
import { lines } from '#core/games/lines/game.ts';
import type { LinesInput, LinesOptions } from '#core/games/lines/state.ts';
import { seedFromText } from '#core/run/random.ts';
import { parseRecording, type Recording } from '#core/run/recording.ts';
import { Runner } from '#core/run/runner.ts';
import { playWell } from '#tests/support/games/lines.ts';
import { balls, newRun } from './positions.ts';

const runId = '7b0d8a52-9c0e-4f0b-8d55-0c1f6f3f2a11';

function save({ state, recording }: ReturnType<typeof newRun>): Buffer {
  return Buffer.from(dataDat.write({ state, recording, runId, names: ['Оля'], date: '2026-01-01' }));
}

function played(mode: string, options?: LinesOptions) {
  const run = newRun(mode, 4, options);
  playWell(run, 2000);
  return run;
}

/** As the host does: the recording is parsed again, then replayed. */
function load(bytes: Uint8Array) {
  const read = dataDat.read(bytes);
  if (!read.ok) throw new Error(read.problem.code);
  expect(parseRecording(JSON.parse(JSON.stringify(read.value.recording)), [lines]).ok).toBe(true);
  return new Runner(lines, read.value.recording as Recording<LinesInput, LinesOptions>);
}

/** Laid out from the format's description: a red ball in b1, a selected blue one in a2, a seedling in i9. */
function bareFile(change: (bytes: Buffer) => unknown = () => {}): Buffer {
  const bytes = Buffer.alloc(331);
  bytes.set([1, 0, 0, 0], 36);
  bytes.set([5, 0, 3, 0], 4);
  bytes.set([7, 0, 21, 0], 320);
  bytes.set([0x39, 0x30, 0, 0, 1, 2, 3], 324);
  change(bytes);
  return bytes;
}

function resealed(bytes: Buffer): Buffer {
  bytes.writeUInt32LE(seedFromText(bytes.toString('latin1', 0, bytes.length - 4)), bytes.length - 4);
  return bytes;
}

describe('a bare file', () => {
  test('loads as an assisted Original with its balls, score and time', () => {
    const run = load(bareFile());
    expect(ballsOn(run.state)).toEqual(balls('b1=1 a2=5'));
    expect(run.state.seedlings).toHaveLength(3);
    expect(run.state.seedlings[0]).toEqual(balls('i9=7')[0]);
    expect([run.recording.mode, run.status.score, playingSeconds(run.state, run.tick)]).toEqual([
      'original',
      12345,
      3723,
    ]);
    expect(lines.modes[0]!.assisted!(run.recording.options)).toBe(true);
  });

  test('is written back in the same layout, with the time played since and no ball state', () => {
    const run = load(bareFile());
    run.advanceTo(58 * 120);
    run.state.seedlings.length = 1;
    const expected = bareFile((bytes) => bytes.set([3, 1], 329));
    expected[6] = 0;
    expect(save(run).subarray(0, 331)).toEqual(expected);
  });

  test('is the start of our own file', () => {
    const run = played('original');
    const { state } = load(save(run).subarray(0, 331));
    expect([state.cells, state.score, state.earlierSeconds]).toEqual([run.state.cells, run.state.score, 16]);
    expect(state.seedlings).toEqual(run.state.seedlings.toSorted((a, b) => a.cell - b.cell));
  });
});

test.each([
  ['original', {}, false],
  ['classic', { size: 7 }, true],
  ['classic', { size: 9 }, false],
  ['classic', { size: 13 }, true],
  ['blitz', {}, false],
  ['puzzles', { puzzle: 36 }, true],
])('%s %o comes back exactly', (mode, options, zeroHeader) => {
  const run = played(mode, options);
  const bytes = save(run);
  expect(dataDat.read(bytes)).toEqual({ ok: true, value: { runId, recording: run.recording } });
  expect(load(bytes).state).toEqual(run.state);
  expect(bytes.subarray(0, 331).every((byte) => byte === 0)).toBe(zeroHeader);
});

const ours = save(played('classic'));
const edited = (from: string, to: string) => resealed(Buffer.from(ours.toString('latin1').replace(from, to), 'latin1'));

test.each([
  ['an empty file', Buffer.alloc(0), 'lines-too-short'],
  ['330 bytes', bareFile().subarray(0, 330), 'lines-too-short'],
  ['an eighth colour', bareFile((bytes) => bytes.set([8], 40)), 'lines-bad-colour'],
  ['four seedlings', bareFile((bytes) => bytes.fill(Buffer.of(1, 0, 21, 0), 100, 112)), 'lines-seedlings'],
  ['no balls', Buffer.alloc(331), 'lines-no-balls'],
  ['no room', bareFile((bytes) => bytes.fill(Buffer.of(1, 0, 0, 0), 0, 324)), 'lines-field-full'],
  ['a negative score', bareFile((bytes) => bytes.writeInt32LE(-1, 324)), 'lines-bad-status'],
  ['sixty minutes', bareFile((bytes) => bytes.set([60], 329)), 'lines-bad-status'],
  ['another program’s file', Buffer.alloc(2000, 'text '), 'lines-not-a-save'],
  ['a cut trailer', ours.subarray(0, -20), 'lines-checksum'],
  ['an edited score', Buffer.from(ours).fill(9, 324, 325), 'lines-checksum'],
  ['a later version', edited('IGRL\x01', 'IGRL\x02'), 'newer-recording'],
  ['broken JSON', edited('{"runId"', '["runId"'), 'lines-not-a-save'],
  ['an unknown size', edited('"size":9', '"size":8'), 'damaged-recording'],
])('%s is refused with its cause', (_, bytes, code) => {
  expect(dataDat.read(bytes)).toMatchObject({ ok: false, problem: { code } });
});

describe('damage', () => {
  const mutations = (length: number) =>
    fc.array(fc.tuple(fc.nat(length - 1), fc.oneof(fc.nat(8), fc.constant(21), fc.nat(255))), { maxLength: 4 });
  const mutated = (bytes: Buffer, changes: [number, number][]) => {
    const copy = Buffer.from(bytes);
    for (const [index, value] of changes) copy[index] = value;
    return copy;
  };

  test('our file is refused when cut anywhere but after the header, or changed in any byte', () => {
    for (let length = 0; length < ours.length; length++) {
      expect(dataDat.read(ours.subarray(0, length)).ok, `${length} bytes`).toBe(length === 331);
      expect(dataDat.read(mutated(ours, [[length, ours[length]! ^ 1]])).ok, `byte ${length}`).toBe(false);
    }
  });

  test('a mutated bare file is refused, or is a game with a move to make', () => {
    const property = fc.property(mutations(331), (changes) => {
      const bytes = mutated(bareFile(), changes);
      if (!dataDat.read(bytes).ok) return;
      const run = load(bytes);
      playWell(run, 300);
      expect(run.state.moves).toBe(1);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('a mutated trailer with a right checksum is refused, or is a well-formed recording', () => {
    const property = fc.property(mutations(ours.length), (changes) => {
      const read = dataDat.read(resealed(mutated(ours, changes)));
      expect(!read.ok || parseRecording(read.value.recording, [lines]).ok).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
