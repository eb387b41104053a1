import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import type { Verdict } from '#runtime/game-module.ts';
import type { LiveView } from '#runtime/live-view.ts';
import { Replay } from '#runtime/replay.ts';
import { reducedMotion } from '#runtime/settings.ts';
import { Confetti } from '#widgets/awards.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { GameHud } from '../play/game-hud.tsx';
import type { Outcome } from './outcome.ts';

function Highlight({ view, span, onEnd }: { view: LiveView; span: NonNullable<Verdict['highlight']>; onEnd(): void }) {
  const [replay] = useState(() => {
    const ticks = Math.min(span.toTick ?? view.tick, view.tick);
    const recording = { ...view.recording, ticks, inputs: view.recording.inputs.filter(([tick]) => tick <= ticks) };
    const friendsSeat = view.withFriend ? 1 - (view.localSeats[0] ?? 0) : undefined;
    return new Replay(view.loaded, recording, 'replay', { names: view.names, friendsSeat });
  });
  useLayoutEffect(() => {
    replay.onEnd = onEnd;
    replay.seek(span.fromTick);
    replay.play();
    return () => replay.close();
  }, []);
  return <GameHud view={replay} />;
}

/**
 * The run's best moment played again, or else its last picture, and then what a win earns. A rival has a word to say
 * only after a match's last game.
 */
export function ResultPicture({ view, outcome, isLast }: { view: LiveView; outcome: Outcome; isLast: boolean }) {
  const highlight = reducedMotion.value ? undefined : outcome.highlight;
  const [replaying, setReplaying] = useState(highlight !== undefined);
  const { Celebration } = view.loaded.module;
  const { rival } = outcome;
  const celebrates = outcome.outcome === 'won' && !replaying;
  return (
    <div class="result-picture">
      <div class="result-scene" inert>
        {highlight ? (
          <Highlight view={view} span={highlight} onEnd={() => setReplaying(false)} />
        ) : (
          <GameHud view={view} />
        )}
      </div>
      {celebrates && Celebration && <Celebration view={view} />}
      {celebrates && <Confetti />}
      {rival && isLast && (
        <div class="row rival-word">
          <Portrait rival={rival} />
          <p class="speech">
            {t(`rival.${rival}.${outcome.outcome === 'won' ? 'beaten' : outcome.outcome === 'lost' ? 'wins' : 'draw'}`)}
          </p>
        </div>
      )}
    </div>
  );
}
