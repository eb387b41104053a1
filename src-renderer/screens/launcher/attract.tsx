import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import { hasFocus } from '#input/focus.ts';
import { receiveInput } from '#input/router.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { accented } from '../entries.ts';
import { GameHud } from '../play/game-hud.tsx';
import { resumeRun, startRun } from '../play/runs.ts';
import { waitingRun } from '../players/current.ts';
import { home } from '../routes.ts';
import { focusedGame } from './card.tsx';
import { usualRequest } from './choices.ts';
import { useDemo } from './demo.ts';
import { asleep } from './idleness.ts';

const MS_PER_GAME = 20_000;
/** Each game three times: five minutes. */
const ROUNDS = 3;

function play(entry: GameEntry): void {
  focusedGame.value = entry;
  home();
  const request = usualRequest(entry);
  const waiting = waitingRun(entry.game.id, request.mode);
  void (waiting ? resumeRun(waiting.id, 'playing') : startRun(request));
}

function DemoScreen({ entry }: { entry: GameEntry }) {
  const demo = useDemo(entry, 'demo', 0);
  useLayoutEffect(
    () =>
      receiveInput({
        key(event, down) {
          if (!down || event.altKey || event.metaKey || event.ctrlKey) return;
          event.preventDefault();
          if (event.code === 'Escape') home();
          else play(entry);
        },
        button: ({ button, down }) => down && (button === 'B' ? home() : play(entry)),
      }),
    [entry],
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: any key does the same
    <div class="screen stage attract" style={accented(entry)} data-game={entry.game.id} onClick={() => play(entry)}>
      {demo ? <GameHud view={demo} /> : <div class="grow" />}
      <footer>
        <h1>{entry.t('name')}</h1>
        <span class="dim">{t('attract.press')}</span>
      </footer>
    </div>
  );
}

/** The games full screen, one after another. It writes nothing. */
export function Attract() {
  const [shown, setShown] = useState(0);
  const [first] = useState(() => entries.indexOf(focusedGame.peek() ?? at(entries, 0)));
  const finished = shown >= ROUNDS * entries.length;
  useLayoutEffect(() => {
    const timer = setInterval(() => setShown((count) => count + 1), MS_PER_GAME);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    asleep.value = finished;
    if (finished || !hasFocus.value) home();
  }, [finished, hasFocus.value]);
  const entry = at(entries, (first + shown) % entries.length);
  return <DemoScreen key={shown} entry={entry} />;
}
