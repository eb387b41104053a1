import { useLayoutEffect, useState } from 'preact/hooks';
import type { Recording } from '#core/run/recording.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Replay } from '#runtime/replay.ts';

/** A game played by its bot, and the tick from which it is worth watching. */
interface Demo {
  recording: Recording;
  fromTick: number;
}

const demos = import.meta.glob<Demo>('../../../assets/demos/*.json', { import: 'default' });

/** The game playing by itself, round and round, from `delayMs` after it is wanted. */
export function useDemo(entry: GameEntry, purpose: 'card' | 'demo', delayMs: number): Replay | undefined {
  const [replay, setReplay] = useState<Replay>();
  useLayoutEffect(() => {
    let wanted = true;
    let made: Replay | undefined;
    const timer = setTimeout(async () => {
      const [loaded, demo] = await Promise.all([
        loadGame(entry),
        demos[`../../../assets/demos/${entry.game.id}.json`]?.(),
      ]);
      if (!wanted || !demo) return;
      const started = new Replay(loaded, demo.recording, purpose, { names: [t('demo'), t('guest')] });
      started.onEnd = () => {
        started.seek(demo.fromTick);
        started.play();
      };
      started.onEnd();
      made = started;
      setReplay(started);
    }, delayMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
      made?.close();
    };
  }, [entry]);
  return replay;
}
