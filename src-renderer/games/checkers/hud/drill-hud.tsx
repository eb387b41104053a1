import type { ComponentChildren } from 'preact';
import { isClean } from '#core/games/checkers/drill.ts';
import type { Drill } from '#core/games/checkers/state.ts';
import { GameLayout, HudButton, Panel } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { ActionKey } from '#widgets/key-cap.tsx';
import { useSteering } from '../input/use-steering.ts';
import { looksSolved } from '../model/drill.ts';
import { t } from '../text.ts';
import type { HudProps } from './commands.tsx';
import './drill.css';

interface DrillHudProps extends HudProps {
  drill: Drill;
  caption: string;
  title: string;
  /** The task, or its closing words once it `looksSolved`. */
  sentence: string;
  /** What to say of the last wrong move, if there is something better than "try again". */
  missed?: string | undefined;
  /** Further panels. */
  children?: ComponentChildren;
}

function Progress({ drill: { tasks, attempts }, solved }: { drill: Drill; solved: boolean }) {
  return (
    <ol class="checkers-progress" aria-label={t('drill.progress', { number: attempts.length, count: tasks.length })}>
      {tasks.map((_, index) => {
        const attempt = attempts[index];
        const done = attempt && (index < attempts.length - 1 || solved);
        return (
          <li key={index} class={done ? (isClean(attempt) ? 'clean' : 'helped') : attempt && 'now'}>
            {done ? <Icon name="check" /> : index + 1}
          </li>
        );
      })}
    </ol>
  );
}

/** The screen of a lesson or a round of puzzles: one card of words beside the board. */
export function DrillHud({ view, model, controls, drill, caption, title, sentence, missed, children }: DrillHudProps) {
  view.follow();
  useSteering(view, model.board);
  const solved = looksSolved(drill, model.board);
  const remark = model.notice?.text ?? (model.miss && (missed ?? t('drill.missed')));
  const action = solved ? 'select' : 'hint';
  const last = drill.attempts.length === drill.tasks.length;
  const card = (
    <>
      <Panel class={`checkers-task ${solved ? 'solved' : ''}`}>
        <div>
          <div class="caption">{caption}</div>
          <h2>{title}</h2>
        </div>
        <Progress drill={drill} solved={solved} />
        <div class="checkers-words" role="status">
          <p key={sentence}>{sentence}</p>
          {remark && <p class="remark">{remark}</p>}
        </div>
        {controls && (
          <HudButton disabled={!controls.offers(action)} onClick={() => controls.press(action)}>
            <Icon name={solved ? 'right' : 'bulb'} />
            <span class="grow">
              {t(solved ? (last ? 'drill.finish' : 'drill.next') : drill.hintsShown > 0 ? 'drill.show' : 'action.hint')}
            </span>
            <ActionKey view={view} action={action} />
          </HudButton>
        )}
      </Panel>
      {children}
    </>
  );
  return <GameLayout view={view} class="checkers checkers-drill" left={card} />;
}
