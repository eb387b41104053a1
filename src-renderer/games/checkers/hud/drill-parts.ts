import type { ComponentChildren, ComponentType } from 'preact';
import type { Drill } from '#core/games/checkers/state.ts';
import type { Status } from '#core/run/game.ts';
import type { OptionsProps } from '#runtime/game-module.ts';
import type { CheckersView } from '../model/model.ts';
import type { HudProps } from './commands.tsx';

/** What a mode of set positions adds to the board and the controls that all such modes share. */
export interface DrillParts<Options = object> {
  Hud: ComponentType<HudProps & { drill: Drill }>;
  OptionsForm(props: OptionsProps<Options>): ComponentChildren;
  ResultDetails?: ComponentType<{ view: CheckersView }>;
  prepareOptions?(options: Options): Options;
  nextOptions?(options: Options, status: Status): Options | undefined;
}
