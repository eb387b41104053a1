import * as v from 'valibot';
import { ok, type Result, refuse } from '#core/result.ts';
import type { Game } from '#core/run/game.ts';
import { newRecording, parseRecording, type Recording } from '#core/run/recording.ts';
import type { GameToSave, SavedGame, SaveFormat } from '#core/run/save-format.ts';
import { replay } from '#core/run/simulation.ts';
import { samePosition, startPosition } from '../board.ts';
import type { Line } from '../bot/review.ts';
import { positionAt } from '../contest.ts';
import { makeFen } from '../fen.ts';
import type { Event, State } from '../game.ts';
import { type Input, moveInput } from '../input.ts';
import { type Options, TWO_PEOPLE } from '../options.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { MAX_PDN_BYTES, parsePdn, resultOf, type WrittenGame } from './parse.ts';
import { readGame } from './resolve.ts';
import { headerTags, resultText, type Tag, writePdn } from './write.ts';

type Checkers = Game<State, Input, Event, Options>;

/**
 * A game that stands at the end of `line`, with `players` to go on. Other programs let a game run past our draw
 * rules; such a one starts from its last position, without the moves before.
 */
export function recordingOf(game: Checkers, line: Line, players: Options, seed = 0): Recording<Input, Options> {
  const from = ({ start, moves }: Line) => {
    const { fen: _, ...options } = players;
    const usual = samePosition(start, startPosition(RULE_SETS[line.rules].first));
    const recording = newRecording<Input, Options>(
      game,
      line.rules,
      usual ? options : { ...options, fen: makeFen(start) },
      seed,
    );
    recording.inputs = moves.map((move) => [0, moveInput(move)]);
    return recording;
  };
  const whole = from(line);
  const replayed = replay(game, whole);
  const { outcome } = replayed.ok ? replayed.value.state : { outcome: undefined };
  if (outcome === null || outcome?.winner !== undefined) return whole;
  return from({ ...line, start: positionAt(line, line.moves.length), moves: [] });
}

function write({ recording, runId, state, names, date }: GameToSave<State>): string {
  const { white, black, minutes, incrementSeconds } = state.options;
  const ticks = recording.inputs.slice(0, state.moves.length).map(([tick]) => tick);
  const own: Tag[] = [
    ['IgrotekaRun', runId],
    ['IgrotekaSetup', [recording.rules, recording.seed, white, black, minutes, incrementSeconds].join(' ')],
    ['IgrotekaTicks', [...ticks, recording.ticks].join(' ')],
  ];
  if (minutes > 0) own.push(['TimeControl', `${minutes * 60}+${incrementSeconds}`]);
  const tags = [...headerTags(names, date), ...own];
  return writePdn({ ...state, rules: RULE_SETS[state.rules], tags, result: resultText(state) });
}

function read(game: Checkers, text: string): Result<SavedGame> {
  const [written] = parsePdn(text);
  if (!written) return refuse(text.trim() === '' ? 'pdn-empty' : 'pdn-no-game');
  const runId = written.tags.get('igrotekarun');
  const bare = written.moves.length === 0 && !written.tags.has('fen');
  if (written.terminator === undefined && (runId !== undefined || bare)) return refuse('pdn-cut-short');
  const { rules, start, moves, problem } = readGame(written);
  if (problem || !rules) return { ok: false, problem: problem ?? { code: 'pdn-no-game' } };

  const line = { rules: rules.id, start, moves };
  const numbers = (tag: string) => written.tags.get(tag)?.split(/\s+/).map(Number) ?? [];
  const [version, seed, white, black, minutes, incrementSeconds] = numbers('igrotekasetup');
  const ticks = numbers('igrotekaticks');
  const plain = recordingOf(game, line, TWO_PEOPLE);
  if (version === undefined) return ok({ recording: plain });

  // Moves added or removed in an editor make it another game, between the same players.
  const edited = ticks.length !== moves.length + 1;
  const exact = parseRecording(
    {
      ...plain,
      rules: version,
      seed,
      options: { ...plain.options, white, black, minutes, incrementSeconds },
      ...(edited ? {} : { inputs: plain.inputs.map(([, input], ply) => [ticks[ply], input]), ticks: ticks.at(-1) }),
    },
    [game],
  );
  if (!exact.ok) return exact;
  const known = !edited && v.is(v.pipe(v.string(), v.uuid()), runId);
  return ok(known ? { recording: exact.value, runId: runId.toLowerCase() } : { recording: exact.value });
}

/** A finished game is for reading. So is another program's game with notes, which play would lose. */
function isForReading(game: WrittenGame): boolean {
  const annotated = [game, ...game.moves].some(({ comment, variations }) => comment !== '' || variations.length > 0);
  const finished = /^[012½]/.test(resultOf(game));
  return (finished || (annotated && !game.tags.has('igrotekarun'))) && !readGame(game).problem;
}

/** `game` is passed late, because the game holds this format. */
export function saveFormat(game: () => Checkers): SaveFormat<State> {
  return {
    kind: 'text',
    fileName: 'save.txt',
    extensions: ['pdn', 'txt'],
    maxBytes: MAX_PDN_BYTES,
    write,
    read: (text) => read(game(), text),
    isDocument(text) {
      const [first, second] = parsePdn(text);
      return second !== undefined || (first !== undefined && isForReading(first));
    },
  };
}
