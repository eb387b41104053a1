import { computed, signal } from '@preact/signals';
import type { Player } from '#core/host-api.ts';
import type { Recording } from '#core/run/recording.ts';
import { clearToast } from '#runtime/announcer.ts';
import type { GameEntry, LoadedGame, Tool, ToolProps, View } from '#runtime/game-module.ts';
import type { RunRequest } from './play/runs.ts';
import type { Session } from './play/session.ts';

export interface Watched {
  recording: Recording;
  names: string[];
  score: number;
  champion?: View['champion'];
  /** The present player's opponent in it. */
  second?: Player | null;
  /** These two are absent for a replay from a file. */
  runId?: string;
  day?: string;
  /** The run is still to be played on, so a review of it would be a free hint. */
  waiting?: boolean;
  /** It was played between two machines, and cannot be taken over. */
  withFriend?: boolean;
}

export type Route =
  | { name: 'launcher' | 'daily' | 'records' | 'trophies' | 'family' | 'attract' }
  | { name: 'game'; entry: GameEntry }
  | { name: 'play'; session: Session; request: RunRequest }
  | { name: 'replay'; loaded: LoadedGame; watched: Watched }
  | ({ name: 'tool'; tool: Tool; setup?: RunRequest; second?: Player | null } & Pick<
      ToolProps,
      'loaded' | 'run' | 'document'
    >);

let lastKey = 0;

function keyed(to: Route) {
  return { ...to, key: ++lastKey, memory: new Map<string, unknown>() };
}

const LAUNCHER = keyed({ name: 'launcher' });
/** The screens above the launcher. Only the last is shown. */
const stack = signal<ReturnType<typeof keyed>[]>([]);

export const route = computed(() => stack.value.at(-1) ?? LAUNCHER);

export const session = computed(() => (route.value.name === 'play' ? route.value.session : undefined));

/** The run on screen was started from a tool, and `back` returns there. */
export const playsFromTool = computed(() => session.value !== undefined && stack.value.length > 1);

function restack(routes: typeof stack.value): void {
  clearToast();
  for (const left of stack.peek()) if (left.name === 'play' && !routes.includes(left)) left.session.close();
  stack.value = routes;
}

/** Back from a replay or a tool returns to a result. A run in play is suspended instead, and its card offers Continue. */
export function go(to: Route): void {
  const looksBack = to.name === 'replay' || to.name === 'tool';
  const stays = (from: Route) =>
    from.name === 'play' ? looksBack && from.session.match.isOver : from.name !== 'attract';
  const fromTool = to.name === 'play' && to.request.aside && route.peek().name === 'tool';
  const below = fromTool ? stack.peek() : to.name === 'play' ? [] : stack.peek().filter(stays);
  restack([...below, keyed(to)]);
}

export function replace(to: Route): void {
  restack([...stack.peek().slice(0, -1), keyed(to)]);
}

export function back(): void {
  restack(stack.peek().slice(0, -1));
}

export function home(): void {
  restack([]);
}
