import type { Player, RunSummary } from '#core/host-api.ts';
import { nameSeats, seatsWith } from '#core/match/seats.ts';
import { rivalAt } from '#core/run/awards.ts';
import { modeOf, type Seat, variantOf } from '#core/run/game.ts';
import type { Recording } from '#core/run/recording.ts';
import { ask } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import type { Cast } from '#runtime/run-view.ts';
import { entryOf } from '../entries.ts';
import { bestsOf, refreshProgress } from '../players/current.ts';

type Players = Pick<RunSummary, 'player' | 'second' | 'friend'>;

export function namesOf({ game, mode, options }: Recording, players: Players): string[] {
  return seatNames(game, modeOf(entryOf(game).game, mode).seats?.(options), players);
}

export function seatNames(
  game: string,
  seats: readonly Seat[] | undefined,
  { player, second, friend }: Players,
): string[] {
  return nameSeats(seatsWith(friend, seats), {
    player: player.name,
    second: (friend ?? second)?.name ?? t('guest'),
    computer: (level) => {
      const rival = rivalAt(entryOf(game).game, level);
      return rival ? t(`rival.${rival}`) : t('computer', { level });
    },
  });
}

export function tableOf({ game, mode, options }: Recording) {
  return { game, mode, variant: variantOf(modeOf(entryOf(game).game, mode), options) };
}

async function bestRun(recording: Recording, player: Player): Promise<Cast['ghost']> {
  const { game, mode, variant } = tableOf(recording);
  await refreshProgress();
  const runId = bestsOf(game, mode).get(variant)?.runId;
  const run = runId ? await ask('readRun', { runId }) : undefined;
  return run?.ok ? { recording: run.value.recording, name: player.name, score: run.value.summary.score } : null;
}

export async function championOf(recording: Recording): Promise<Cast['champion']> {
  if (!modeOf(entryOf(recording.game).game, recording.mode).table) return null;
  const table = await ask('table', { ...tableOf(recording), assisted: false });
  const first = table.ok ? table.value[0] : undefined;
  return first && { name: first.player.name, score: first.score };
}

/** Who plays, and whom they are up against. A run goes ahead without whatever the host cannot supply. */
export async function castOf(recording: Recording, players: Players, rival: Cast['ghost']): Promise<Cast> {
  const entry = entryOf(recording.game);
  const [champion, ghost] = await Promise.all([
    championOf(recording),
    rival ?? (entry.traits(recording.mode, recording.options).ghost ? bestRun(recording, players.player) : null),
  ]);
  return { names: namesOf(recording, players), friendsSeat: players.friend?.seat, champion, ghost };
}
