import { WHITE } from '#core/games/checkers/board.ts';
import type { Input } from '#core/games/checkers/input.ts';
import type { LessonOptions } from '#core/games/checkers/lessons/mode.ts';
import { levelOf } from '#core/games/checkers/options.ts';
import type { ModeChoice } from '#core/run/awards.ts';
import { TICKS_PER_SECOND } from '#core/run/game.ts';
import type { Verdict } from '#runtime/game-module.ts';
import { nextLesson } from '../lessons/lesson-form.tsx';
import type { CheckersView } from '../model/model.ts';
import { Disc } from './disc.tsx';
import './verdict.css';

/** Those who lose to a stronger level than this know the lessons already. */
const LAST_LESSON_LEVEL = 2;

/** The winner's last capture, with the move of each side that led to it. */
function lastCombination({ state, recording, status }: CheckersView): Verdict['highlight'] {
  const ticks = recording.inputs.flatMap(([tick, input]) => ((input as Input).kind === 'move' ? [tick] : []));
  const last = state.moves.findLastIndex(({ victims, after }) => victims.length > 0 && after.turn !== status.winner);
  const first = ticks[Math.max(0, last - 2)];
  if (last < 0 || first === undefined) return undefined;
  return { fromTick: Math.max(ticks[last - 3] ?? 0, first - TICKS_PER_SECOND / 2), toTick: ticks[last] };
}

function lessonAfterLoss({ state }: CheckersView, level: number): ModeChoice {
  const rules = state.rules === 'english' ? 'english' : 'russian';
  if (level > LAST_LESSON_LEVEL) return { mode: 'puzzles', options: { rules } };
  const shot = state.moves.some(({ victims, after }) => victims.length > 1 && after.turn !== state.outcome?.winner);
  return { mode: 'lessons', options: { rules, lesson: shot ? 'two-for-one' : 'safety' } };
}

export function verdict(view: CheckersView): Verdict {
  const { drill, outcome, options } = view.state;
  if (drill) {
    if (outcome?.ending !== 'finished') return {};
    return { outcome: 'won', readyToPlay: view.mode === 'lessons' && !nextLesson(view.options as LessonOptions) };
  }
  const winner = outcome?.winner;
  if (winner === undefined) return {};
  if (view.localSeats.includes(winner)) return { highlight: lastCombination(view) };
  return view.withFriend ? {} : { lesson: lessonAfterLoss(view, levelOf(options, winner)) };
}

/** A crown comes down on one of the winner's pieces. */
export function Coronation({ view: { state } }: { view: CheckersView }) {
  return (
    <div class="checkers-coronation" aria-hidden="true">
      <Disc side={state.drill ? state.start.turn : (state.outcome?.winner ?? WHITE)} />
      <svg viewBox="0 0 100 72" aria-hidden="true">
        <linearGradient id="checkers-gold" x2="0.25" y2="1">
          <stop stop-color="#fff3c4" />
          <stop offset="0.45" stop-color="#f2bd45" />
          <stop offset="1" stop-color="#a8650f" />
        </linearGradient>
        <g fill="url(#checkers-gold)" stroke="#6b3d06" stroke-width="1.2" stroke-linejoin="round">
          <path d="M16 58L7 20l23 18L50 10l20 28 23-18-9 38q-34 10-68 0z" />
          <path d="M15 55q35 10 70 0l-1 10q-34 10-68 0z" />
          <circle cx="7" cy="18" r="5" />
          <circle cx="50" cy="8" r="6" />
          <circle cx="93" cy="18" r="5" />
        </g>
        <path d="M50 36l6 8-6 8-6-8z" fill="#d2323c" />
        <circle cx="29" cy="49" r="3" fill="#2f9c6a" />
        <circle cx="71" cy="49" r="3" fill="#2f9c6a" />
      </svg>
    </div>
  );
}
