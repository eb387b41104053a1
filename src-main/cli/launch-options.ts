import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { at } from '#core/at.ts';
import { makeCode, parseCode } from '#core/friends/code.ts';
import { games } from '#core/games/registry.ts';
import type { Launch } from '#core/host-api.ts';
import { parsePlayerName } from '#core/player-name.ts';
import { ok, type Problem, type Result, refuse } from '#core/result.ts';
import { findMode, type Game, type Mode } from '#core/run/game.ts';
import { MAX_SEED } from '#core/run/random.ts';
import { readBroughtFile } from '../host/brought-files.ts';
import { findLanguage } from './messages.ts';

const MAX_PORT = 65535;

export interface LaunchOptions {
  play?: string;
  invite?: string;
  internet?: boolean;
  join?: string;
  player?: string;
  seed?: string;
  lang?: string;
  port?: string;
  windowed?: boolean;
}

const listIds = (items: readonly { id: string }[]) => items.map(({ id }) => id).join(', ');

/** Reads GAME[:MODE], in any letter case. */
export function parseGameAndMode(text: string): Result<{ game: Game; mode?: Mode<unknown> }> {
  const [gameId = '', ...rest] = text.trim().toLowerCase().split(':');
  const game = games.find(({ id }) => id === gameId);
  if (!game) return refuse('unknown-game', { game: gameId, choices: listIds(games) });
  if (rest.length === 0) return ok({ game });
  const modeId = rest.join(':');
  const mode = findMode(game, modeId);
  return mode
    ? ok({ game, mode })
    : refuse('unknown-mode', { game: game.id, mode: modeId, choices: listIds(game.modes) });
}

/** With no mode named, the game's first for two. */
function parseInvitation(text: string, internet: boolean | undefined): Result<Launch['invite']> {
  const chosen = parseGameAndMode(text);
  if (!chosen.ok) return chosen;
  const { game, mode = game.modes.find((each) => each.forTwoPeople) } = chosen.value;
  if (!mode?.forTwoPeople)
    return refuse('not-for-two', { choices: listIds(game.modes.filter((each) => each.forTwoPeople)) });
  return ok({ game: game.id, mode: mode.id, code: makeCode(internet ? 'internet' : 'network', randomBytes) });
}

function parseNumber(option: string, value: string, limit: number): Result<number> {
  return /^\d+$/.test(value) && Number(value) <= limit
    ? ok(Number(value))
    : refuse('bad-number', { option, value, limit });
}

/** Keeps every argument that is good, and lists a problem for each that is not. `words` are those that no option took. */
export async function parseLaunch(
  options: LaunchOptions,
  words: readonly string[],
  cwd: string,
): Promise<{ launch: Launch; port: number }> {
  const problems: Problem[] = [];
  function take<T>(text: string | undefined, parse: (text: string) => Result<T>): T | undefined {
    const parsed = text === undefined ? undefined : parse(text);
    if (parsed && !parsed.ok) problems.push(parsed.problem);
    return parsed?.ok ? parsed.value : undefined;
  }

  const chosen = take(options.play, parseGameAndMode);
  const launch: Launch = {
    play: chosen && { game: chosen.game.id, mode: (chosen.mode ?? at(chosen.game.modes, 0)).id },
    invite: take(options.invite, (text) => parseInvitation(text, options.internet)),
    join: take(options.join, parseCode),
    player: take(options.player, parsePlayerName),
    seed: take(options.seed, (text) =>
      options.play === undefined ? refuse('seed-without-play') : parseNumber('--seed', text, MAX_SEED),
    ),
    language: take(options.lang, (tag) => {
      const language = findLanguage(tag);
      return language ? ok(language) : refuse('unknown-language', { language: tag });
    }),
    windowed: options.windowed,
    problems,
  };
  const port = take(options.port, (text) => parseNumber('--port', text, MAX_PORT)) ?? 0;

  const option = words.find((word) => word.startsWith('-'));
  const [path, extra] = words;
  if (option) problems.push({ code: 'unknown-option', details: { option } });
  else if (path !== undefined) {
    const file = await readBroughtFile(resolve(cwd, path));
    if (file.ok) launch.file = file.value;
    else problems.push(file.problem);
    if (extra !== undefined) problems.push({ code: 'extra-argument', details: { argument: extra } });
  }
  return { launch, port };
}
