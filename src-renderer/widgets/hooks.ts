import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Recording } from '#core/run/recording.ts';
import type { LoadedGame, ToolProps, View } from '#runtime/game-module.ts';
import { Replay } from '#runtime/replay.ts';

/** A scene that shows `recording` for as long as the component lives; `Replay.load` shows another. `Replay.follow` keeps a component in step with it. */
export function useReplay(
  loaded: LoadedGame,
  recording: Recording,
  names: readonly string[],
  champion?: View['champion'],
): Replay {
  const replay = useMemo(() => new Replay(loaded, recording, 'replay', { names, champion }), [loaded]);
  useLayoutEffect(() => () => replay.close(), [replay]);
  return replay;
}

/** The result of `load`, which is made again when `key` changes. Undefined until there is one for this key. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value: Value }>();
  useEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ key, value }));
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}

/** As `useState`, but the value is still there when the player comes back to the tool from a game. */
export function useKept<Value>({ memory }: Pick<ToolProps, 'memory'>, name: string, initial: () => Value) {
  const [, render] = useState({});
  if (!memory.has(name)) memory.set(name, initial());
  const set = (value: Value) => {
    memory.set(name, value);
    render({});
  };
  return [memory.get(name) as Value, set] as const;
}
