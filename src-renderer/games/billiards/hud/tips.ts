import type { Options, State } from '#core/games/billiards/state.ts';
import type { Tip } from '#runtime/game-module.ts';
import { hasCueView, outlookOf } from '../model/camera.ts';
import { canAim, type Model, type TableView } from '../model/model.ts';

/** While the player aims, having made this many shots. The bar over the table teaches the first shot. */
const after = (shots: number) => (view: TableView, model: Readonly<Model>) =>
  canAim(view, model) && view.state.tallies[view.state.match.seat].shots >= shots;

const withSpin =
  (when: ReturnType<typeof after>): typeof when =>
  (view, model) =>
    view.state.rules.realCue && when(view, model);

function isZoomed(view: TableView): boolean {
  const { sight, zoom } = outlookOf(view);
  return zoom[sight] > 0;
}

export const TIPS: readonly Tip<Model, State, Options>[] = [
  {
    id: 'sight',
    actions: ['sight'],
    when: (view, model) => hasCueView(view.mode) && outlookOf(view).sight === 'above' && after(1)(view, model),
  },
  { id: 'nextBall', actions: ['nextBall'], when: after(2) },
  { id: 'zoom', actions: ['zoom'], when: (view, model) => !isZoomed(view) && after(4)(view, model) },
  { id: 'spin', actions: ['spinUp', 'spinDown'], when: withSpin(after(6)) },
  { id: 'raise', actions: ['raise'], when: withSpin(after(12)) },
];
