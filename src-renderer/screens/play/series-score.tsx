import type { CallArgs, Player } from '#core/host-api.ts';
import type { Seat } from '#core/run/game.ts';
import { t } from '#i18n/text.ts';
import { Name } from '#widgets/hud.tsx';
import { useAnswer } from '../use-answer.ts';
import type { Standing } from './series.ts';
import './series.css';

export function SeriesScore({ standing, names }: { standing: Standing; names: readonly string[] }) {
  const { series, sides, wins } = standing;
  if (series.firstTo === 1) return null;
  return (
    <span class="series-score">
      <Name>{names[sides[0]]}</Name>
      <strong>{wins.join(' : ')}</strong>
      <Name>{names[sides[1]]}</Name>
      <small>{t('series.first-to', { wins: series.firstTo })}</small>
    </span>
  );
}

interface HeadToHeadProps {
  game: string;
  mode: string;
  seats: readonly Seat[];
  player: Player;
  second: Player | null;
  friend?: { name: string } | null;
}

function opponentOf({ seats, second, friend }: HeadToHeadProps): CallArgs<'headToHead'>['opponent'] {
  const computer = seats.find((seat) => seat.kind === 'computer');
  if (friend) return { kind: 'friend', name: friend.name };
  if (computer) return { kind: 'computer', level: computer.level };
  return second ? { kind: 'player', playerId: second.id } : { kind: 'guest' };
}

/** The player's games against this very opponent; nothing before the first. */
export function HeadToHead(props: HeadToHeadProps) {
  const { game, mode, player } = props;
  const record = useAnswer('headToHead', { playerId: player.id, game, mode, opponent: opponentOf(props) });
  if (!record || record.wins + record.draws + record.losses === 0) return null;
  return <small class="head-to-head">{t('series.head-to-head', record)}</small>;
}
