import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playCue } from '#audio/cues.ts';
import { EMPTY_CELL, letterAt, stackOfField } from '#core/games/tetris/position.ts';
import type { Stage } from '#graphics/stage.ts';
import { announce } from '#runtime/announcer.ts';
import { Playfield } from '#widgets/hud.tsx';
import { Painter } from '../../input/painter.ts';
import { t } from '../../text.ts';
import { useWellPicture } from '../use-well-picture.ts';

const EMPTY_WELL = { mode: 'practice', options: { level: 0 }, seed: 1 };

interface PaintedWellProps {
  stage: Stage;
  field: string[];
  brush: string;
  onChange(field: string[]): void;
}

/** A well to paint in, by pointer or with a cursor. */
export function PaintedWell({ stage, field, brush, onChange }: PaintedWellProps) {
  const picture = useWellPicture(stage, EMPTY_WELL, true);
  const painter = useMemo(() => new Painter(), []);
  const [focused, setFocused] = useState(false);
  const show = (withCursor: boolean) => {
    picture.state.wells[0].stack = stackOfField(painter.field);
    picture.model.painting = { cursor: withCursor ? painter.cursor : undefined };
    picture.redraw();
  };
  const work = (use: () => boolean): boolean => {
    const before = painter.field;
    const used = use();
    show(used || focused);
    if (painter.field === before) return used;
    playCue('move');
    onChange(painter.field);
    return used;
  };
  useLayoutEffect(() => {
    Object.assign(painter, { field, brush });
    show(focused);
    picture.user = {
      onPointer(pointer) {
        const { layout } = picture.model;
        return layout && work(() => painter.onPointer(pointer, layout)) ? 'crosshair' : undefined;
      },
    };
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const isRepeatedStroke = event.repeat && !event.code.startsWith('Arrow');
    if (isRepeatedStroke || !work(() => painter.onKey(event.code))) return;
    event.preventDefault();
    const [x, y] = painter.cursor;
    const letter = letterAt(painter.field, x, y);
    announce(t('sandbox.cell', { column: x + 1, row: y + 1, paint: letter === EMPTY_CELL ? 'empty' : letter }));
  };
  return (
    <div
      class="tetris-painted"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move its cursor
      tabIndex={0}
      aria-label={t('sandbox.well')}
      data-autofocus
      onKeyDown={onKeyDown}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <Playfield view={picture} label={t('sandbox.well')} />
    </div>
  );
}
