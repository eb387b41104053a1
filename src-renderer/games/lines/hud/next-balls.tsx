import type { Ball } from '#core/games/lines/field.ts';
import { t } from '../text.ts';
import { Marble } from './marble.tsx';

export function NextBalls({ balls }: { balls: readonly Ball[] }) {
  const sent = balls.filter((ball) => ball.sent).length;
  return (
    <div class="lines-next">
      <span class="caption">{t('next')}</span>
      {balls.map(
        ({ cell, colour, sent: wasSent }, index) =>
          !wasSent && <Marble key={`${index} ${cell} ${colour}`} colour={colour} />,
      )}
      {sent > 0 && (
        <strong key={sent} role="img" aria-label={t('say.sent', { count: sent })}>
          +{sent}
        </strong>
      )}
    </div>
  );
}
