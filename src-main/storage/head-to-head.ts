import type { CallArgs, CallValue } from '#core/host-api.ts';
import { foldName } from '#core/player-name.ts';
import type { Game, Seat } from '#core/run/game.ts';
import type { Connection } from './connection.ts';
import { countsAsGame, seatHolder } from './results.ts';
import { type Run, seatsOf } from './runs.ts';

type Question = CallArgs<'headToHead'>;

function isOpponent(run: Run, seat: Seat | undefined, opponent: Question['opponent']): boolean {
  if (opponent.kind === 'computer') return seat?.kind === 'computer' && seat.level === opponent.level;
  if (opponent.kind === 'friend')
    return run.friendName !== null && foldName(run.friendName) === foldName(opponent.name);
  if (opponent.kind === 'guest') return seat?.kind === 'second' && run.second === null && run.friendName === null;
  return seatHolder(run, seat) === opponent.playerId;
}

/** Counts unassisted games, from either seat. */
export function readHeadToHead(db: Connection, game: Game, { playerId, mode, opponent }: Question) {
  const alike = db.all<Run & { games: number }>(
    `SELECT *, count(*) AS games FROM runs WHERE (player = :playerId OR second = :playerId)
       AND game = :game AND mode = :mode AND ending IS NOT NULL AND NOT assisted AND json_valid(setup)
     GROUP BY player, second, friendName, friendSeat, ending, winner, setup -> 'options'`,
    { playerId, game: game.id, mode },
  );
  const record: CallValue<'headToHead'> = { wins: 0, draws: 0, losses: 0 };
  for (const run of alike) {
    const seats = seatsOf(run, [game]) ?? [];
    const own = seats.findIndex((seat) => seatHolder(run, seat) === playerId);
    if (own < 0 || !isOpponent(run, seats[1 - own], opponent) || !countsAsGame(game, run)) continue;
    if (run.winner === null) record.draws += run.games;
    else record[run.winner === own ? 'wins' : 'losses'] += run.games;
  }
  return record;
}
