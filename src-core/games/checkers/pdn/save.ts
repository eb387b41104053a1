import * as v from 'valibot';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { newRecording, parseRecording, type Recording, type StampedInput } from '#core/run/recording.ts';
import type { GameToSave, SavedGame, SaveFormat } from '#core/run/save-format.ts';
import { replay } from '#core/run/simulation.ts';
import { samePosition } from '../board.ts';
import type { Line } from '../bot/review.ts';
import { positionAt } from '../contest.ts';
import { makeFen } from '../fen.ts';
import { type Input, moveInput } from '../input.ts';
import { type Options, optionsSchema, startOfGame, TWO_PEOPLE } from '../options.ts';
import { RULE_SETS } from '../rule-sets.ts';
import type { Event, State } from '../state.ts';
import { lineOf, playersOf, type Tag, tagOf } from '../tree/tree.ts';
import { treeOfGame, writeTree } from './export.ts';
import { readGame } from './read.ts';
import { MAX_PDN_BYTES, parsePdn, type WrittenGame } from './syntax.ts';

const FILE_NAME = 'save.txt';

type Checkers = Game<State, Input, Event, object>;

/**
 * A game that stands at the end of `line`, with `players` to go on. Other programs let a game run past our draw
 * rules; such a one starts from its last position, without the moves before.
 */
export function recordingOf(game: Checkers, line: Line, players: Options, seed = 0): Recording<Input, Options> {
  const from = ({ start, moves }: Line) => {
    const { fen: _fen, givenPlies: _given, odds, ...sides } = players;
    const usual = { ...sides, ...(odds ? { odds } : {}) };
    const options: Options = samePosition(start, startOfGame(RULE_SETS[line.rules], usual))
      ? usual
      : { ...sides, fen: makeFen(start) };
    if (options.minutes > 0 && moves.length > 0) options.givenPlies = moves.length;
    const inputs = moves.map((move): StampedInput<Input> => [0, moveInput(move)]);
    return { ...newRecording<Input, object>(game, line.rules, options, seed), options, inputs };
  };
  const whole = from(line);
  const replayed = replay(game, whole);
  const { outcome } = replayed.ok ? replayed.value.state : { outcome: undefined };
  if (outcome === null || outcome?.winner !== undefined) return whole;
  return from({ ...line, start: positionAt(line, line.moves.length), moves: [] });
}

function write({ recording, runId, state, names, date }: GameToSave<State>): string {
  const { white, black, minutes, incrementSeconds, swapped = false, odds, givenPlies = 0 } = state.options;
  const rare = swapped || odds !== undefined || givenPlies ? [Number(swapped), odds ?? '-', givenPlies] : [];
  const ticks = recording.inputs.flatMap(([tick, input]) => ((input as Input).kind === 'move' ? [tick] : []));
  const offers = recording.inputs.flatMap(([tick, input], index) => {
    const { kind } = input as Input;
    return kind === 'offer' || kind === 'decline' ? [`${index}:${tick}:${kind}`] : [];
  });
  const own: Tag[] = [
    ['IgrotekaRun', runId],
    ['IgrotekaSetup', [recording.rules, recording.seed, white, black, minutes, incrementSeconds, ...rare].join(' ')],
    ['IgrotekaTicks', [...ticks, recording.ticks].join(' ')],
  ];
  if (offers.length > 0) own.push(['IgrotekaOffers', offers.join(' ')]);
  if (minutes > 0) own.push(['TimeControl', `${minutes * 60}+${incrementSeconds}`]);
  const tree = treeOfGame(state, names, date);
  return writeTree({ ...tree, tags: [...tree.tags, ...own] });
}

function read(game: Checkers, text: string): Result<SavedGame> {
  const [written] = parsePdn(text);
  if (!written) return refuse(text.trim() === '' ? 'pdn-empty' : 'pdn-no-game');
  const runId = tagOf(written, 'IgrotekaRun');
  const bare = written.moves.length === 0 && tagOf(written, 'FEN') === '';
  if (written.terminator === undefined && (runId !== '' || bare)) return refuse('pdn-cut-short');
  const { tree, problem } = readGame(written);
  if (problem || !tree) return { ok: false, problem: problem ?? { code: 'pdn-no-game' } };

  const line = lineOf(tree);
  const numbers = (tag: string) => tagOf(written, tag).match(/\S+/g)?.map(Number) ?? [];
  const [version, seed, white, black, minutes, incrementSeconds, swapped, odds, givenPlies] = numbers('igrotekasetup');
  const ticks = numbers('igrotekaticks');
  if (version === undefined) return ok({ recording: recordingOf(game, line, TWO_PEOPLE) });
  // Odds of 0 and no odds must stay apart, for a save goes on with its own run only if the recordings are equal.
  const given = Number.isFinite(odds) ? { odds } : {};
  const players = { white, black, minutes, incrementSeconds, ...(swapped && { swapped: true }), ...given };
  if (!v.is(optionsSchema, players)) return refuse('damaged-recording', { field: 'options' });

  const plain = { ...recordingOf(game, line, players), rules: version, seed };
  const { givenPlies: _, ...options } = plain.options;
  const inputs: unknown[] = plain.inputs.map(([, input], ply) => [ticks[ply], input]);
  for (const [, index, tick, kind] of tagOf(written, 'IgrotekaOffers')
    .toLowerCase()
    .matchAll(/(\d+):(\d+):(offer|decline)/g)) {
    inputs.splice(Number(index), 0, [Number(tick), { kind }]);
  }
  // Moves added or removed in an editor make it another game, between the same players.
  const edited = ticks.length !== line.moves.length + 1;
  const played = { options: { ...options, ...given, ...(givenPlies && { givenPlies }) }, inputs, ticks: ticks.at(-1) };
  const exact = parseRecording(edited ? plain : { ...plain, ...played }, [game]);
  if (!exact.ok) return exact;
  const known = !edited && v.is(v.pipe(v.string(), v.uuid()), runId);
  return ok(known ? { recording: exact.value, runId: runId.toLowerCase() } : { recording: exact.value });
}

/**
 * A finished game is for reading. So is one that is no save and that play would rob of something: its notes, the moves
 * after a slip or a set position, or its players' names. Whoever puts a game in the place of the save file wants to
 * play it all the same.
 */
function isForReading(game: WrittenGame, isSaveFile: boolean): boolean {
  const { tree, problem } = readGame(game);
  if (!tree) return false;
  if (tagOf(game, 'IgrotekaRun') !== '') return tree.result !== null && !problem;
  const annotated = [game, ...game.moves].some(({ comment, variations }) => comment !== '' || variations.length > 0);
  const named = !isSaveFile && Object.values(playersOf(game)).some((name) => /[^?]/.test(name));
  const noted = annotated || named || problem !== undefined || game.moves.some(({ mark, setsUp }) => mark || setsUp);
  // Tags alone may be what is left of a save that was cut short.
  return tree.result !== null || (noted && (game.moves.length > 0 || game.terminator !== undefined));
}

/** `game` is passed late, because the game holds this format. */
export function saveFormat(game: () => Checkers): SaveFormat<State> {
  return {
    kind: 'text',
    fileName: FILE_NAME,
    extensions: ['pdn', 'txt'],
    maxBytes: MAX_PDN_BYTES,
    write,
    read: (text) => read(game(), text),
    isDocument(text, name) {
      const [first, second] = parsePdn(text);
      return second !== undefined || (first !== undefined && isForReading(first, name === FILE_NAME));
    },
  };
}
