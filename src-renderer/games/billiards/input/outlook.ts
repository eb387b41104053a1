import { at } from '#core/at.ts';
import { hasCueView, outlookOf, outlookOwner } from '../model/camera.ts';
import type { TableView } from '../model/model.ts';
import { type Outlook, prefer, preferences, ZOOMS } from '../model/preferences.ts';

function change(view: TableView, changed: Partial<Outlook>): void {
  const owner = outlookOwner(view);
  prefer({ [owner]: { ...preferences.value[owner], ...changed } });
  view.redraw();
}

export function switchSight(view: TableView): void {
  if (hasCueView(view.mode)) change(view, { sight: outlookOf(view).sight === 'cue' ? 'above' : 'cue' });
}

export function cycleZoom(view: TableView): void {
  const { sight, zoom } = outlookOf(view);
  change(view, { zoom: { ...zoom, [sight]: at(ZOOMS, (zoom[sight] + 1) % ZOOMS.length) } });
}
