import * as v from 'valibot';
import { at } from '#core/at.ts';
import { ok, type Result, refuse } from '#core/result.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import { seedFromText } from '#core/run/random.ts';
import { newRecording, parseRecording } from '#core/run/recording.ts';
import type { GameToSave, SavedGame, SaveFormat } from '#core/run/save-format.ts';
import { type Ball, COLOURS, columnOf, EMPTY, rowOf } from './field.ts';
import { linesSchema, MAX_SCORE, MAX_SECONDS, STANDARD_SIZE } from './modes.ts';
import { type FieldState, isDuel, type LinesState, NEW_BALLS, type Position } from './state.ts';

// All numbers are little-endian. The header is the original game's whole file.
const CELLS = STANDARD_SIZE * STANDARD_SIZE;
const SEEDLING = 21;
const SCORE_AT = CELLS * 4;
const TIME_AT = SCORE_AT + 4;
const HEADER_BYTES = TIME_AT + 3;

// The trailer: "IGRL", a 32-bit version, JSON, and the FNV-1a hash of every byte of the file before it.
const MAGIC = 0x4c524749;
const VERSION = 1;
const VERSION_AT = HEADER_BYTES + 4;
const JSON_AT = VERSION_AT + 4;
const CHECKSUM_BYTES = 4;

const trailerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ runId: v.pipe(v.string(), v.uuid()), recording: v.unknown() }),
);

export function playingSeconds(state: FieldState, tick: number): number {
  return state.earlierSeconds + Math.floor(tick / TICKS_PER_SECOND);
}

/** The file runs column by column. */
function offsetOf(cell: number): number {
  return (columnOf(STANDARD_SIZE, cell) * STANDARD_SIZE + rowOf(STANDARD_SIZE, cell)) * 4;
}

function hashOf(bytes: Uint8Array): number {
  return seedFromText(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function writeHeader(data: DataView, state: FieldState, tick: number): void {
  state.cells.forEach((colour, cell) => {
    const seedling = state.seedlings.find((candidate) => candidate.cell === cell);
    data.setUint16(offsetOf(cell), seedling?.colour ?? colour, true);
    data.setUint16(offsetOf(cell) + 2, seedling ? SEEDLING : 0, true);
  });
  data.setUint32(SCORE_AT, Math.min(state.score, MAX_SCORE), true);
  const seconds = Math.min(playingSeconds(state, tick), MAX_SECONDS);
  data.setUint8(TIME_AT, Math.floor(seconds / 3600));
  data.setUint8(TIME_AT + 1, Math.floor(seconds / 60) % 60);
  data.setUint8(TIME_AT + 2, seconds % 60);
}

function write({ state, recording, runId }: GameToSave<LinesState>): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify({ runId, recording }));
  const checksumAt = JSON_AT + json.length;
  const bytes = new Uint8Array(checksumAt + CHECKSUM_BYTES);
  const data = new DataView(bytes.buffer);
  if (!isDuel(state) && state.size === STANDARD_SIZE) writeHeader(data, state, recording.ticks);
  data.setUint32(HEADER_BYTES, MAGIC, true);
  data.setUint32(VERSION_AT, VERSION, true);
  bytes.set(json, JSON_AT);
  data.setUint32(checksumAt, hashOf(bytes.subarray(0, checksumAt)), true);
  return bytes;
}

function readPosition(data: DataView): Result<Position> {
  const cells: number[] = [];
  const seedlings: Ball[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    const colour = data.getUint16(offsetOf(cell), true);
    if (colour > COLOURS) {
      const [column, row] = [columnOf(STANDARD_SIZE, cell) + 1, rowOf(STANDARD_SIZE, cell) + 1];
      return refuse('lines-bad-colour', { column, row, colour });
    }
    const isSeedling = colour !== EMPTY && data.getUint16(offsetOf(cell) + 2, true) === SEEDLING;
    if (isSeedling) seedlings.push({ cell, colour });
    cells.push(isSeedling ? EMPTY : colour);
  }
  if (seedlings.length > NEW_BALLS) return refuse('lines-seedlings', { count: seedlings.length });
  if (cells.every((colour) => colour === EMPTY)) return refuse('lines-no-balls');
  if (!cells.includes(EMPTY)) return refuse('lines-field-full');

  const score = data.getUint32(SCORE_AT, true);
  const time = [0, 1, 2].map((index) => data.getUint8(TIME_AT + index));
  if (score > MAX_SCORE || at(time, 1) > 59 || at(time, 2) > 59) return refuse('lines-bad-status');
  return ok({ cells, seedlings, score, seconds: time.reduce((sum, part) => sum * 60 + part) });
}

function readTrailer(bytes: Uint8Array, data: DataView): Result<SavedGame> {
  const checksumAt = bytes.length - CHECKSUM_BYTES;
  if (checksumAt < JSON_AT) return refuse('lines-checksum');
  if (data.getUint32(HEADER_BYTES, true) !== MAGIC) return refuse('lines-not-a-save');
  if (data.getUint32(checksumAt, true) !== hashOf(bytes.subarray(0, checksumAt))) return refuse('lines-checksum');
  if (data.getUint32(VERSION_AT, true) > VERSION) return refuse('newer-recording');
  const trailer = v.safeParse(trailerSchema, new TextDecoder().decode(bytes.subarray(JSON_AT, checksumAt)));
  if (!trailer.success) return refuse('lines-not-a-save');
  const recording = parseRecording(trailer.output.recording, [linesSchema]);
  return recording.ok ? ok({ recording: recording.value, runId: trailer.output.runId }) : recording;
}

function read(bytes: Uint8Array): Result<SavedGame> {
  if (bytes.length < HEADER_BYTES) return refuse('lines-too-short', { bytes: bytes.length, needed: HEADER_BYTES });
  const data = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length > HEADER_BYTES) return readTrailer(bytes, data);
  const position = readPosition(data);
  if (!position.ok) return position;
  // The seed follows from the file, so loading it again brings the same new balls.
  return ok({ recording: newRecording(linesSchema, 'original', { position: position.value }, hashOf(bytes)) });
}

export const dataDat = {
  kind: 'binary',
  fileName: 'data.dat',
  extensions: ['dat'],
  /** Some 200,000 moves. */
  maxBytes: 4 * 1024 * 1024,
  write,
  read,
} satisfies SaveFormat<LinesState>;
