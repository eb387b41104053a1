import type { Texture } from 'pixi.js';
import type { Art } from '#graphics/art.ts';
import { font, type Pen, paintOutlinedText, roundedRect, withStops } from '#graphics/paint.ts';
import type { Layout } from '../model/layout.ts';
import type { LinesLook } from '../model/looks.ts';
import { GLASSES } from '../model/palette.ts';
import { MARBLE_CELLS, paintMarble, paintShadow } from './marble-art.ts';
import { paintTray } from './tray-art.ts';

const LAMP = '255 204 110';

export type Textures = ReturnType<typeof bakeTextures>;

export function bakeTextures(art: Art, layout: Layout, look: LinesLook) {
  const { cell, side } = layout;
  const ink = look.pale ? '24 30 60' : '255 248 236';
  /** A square of `share` cells, an even number of device pixels from the cell's own width, so that it stays crisp. */
  const square = (share: number, paint: (pen: Pen, size: number) => void) => {
    const size = cell - (2 * Math.round(((1 - share) * cell * art.resolution) / 2)) / art.resolution;
    return art.bake(size, size, (pen) => paint(pen, size));
  };
  const tile = (paint: (pen: Pen, outline: Path2D) => void) =>
    square(1, (pen) => paint(pen, roundedRect(cell * 0.03, cell * 0.03, cell * 0.94, cell * 0.94, cell * 0.09)));
  const wash = (rgb: string, fill: number, edge: number) =>
    tile((pen, outline) => {
      pen.fillStyle = `rgb(${rgb} / ${fill})`;
      pen.fill(outline);
      pen.lineWidth = cell * 0.035;
      pen.strokeStyle = `rgb(${rgb} / ${edge})`;
      pen.stroke(outline);
    });
  const dot = (rgb: string) =>
    square(0.2, (pen, size) => {
      pen.arc(size / 2, size / 2, size * 0.36, 0, 2 * Math.PI);
      pen.lineWidth = size * 0.22;
      pen.strokeStyle = 'rgb(8 10 24 / 0.55)';
      pen.stroke();
      pen.fillStyle = `rgb(${rgb})`;
      pen.fill();
    });

  return {
    tray: art.bake(side, side, (pen) => paintTray(pen, layout, look)),
    glass: GLASSES.map(({ glow }, index) => ({
      marble: square(MARBLE_CELLS, (pen, size) => paintMarble(pen, look, index + 1, size)),
      seedling: square(0.36, (pen, size) => paintMarble(pen, look, index + 1, size, 0.52)),
      shadow: square(0.92, (pen, size) => paintShadow(pen, look, index + 1, size)),
      glow: art.glow(cell * 0.75, glow),
      spark: square(0.26, (pen, size) => {
        pen.scale(size / 2, size / 2);
        pen.fillStyle = withStops(pen.createRadialGradient(1, 1, 0, 1, 1, 0.6), [0, '#fff'], [1, `rgb(${glow})`]);
        pen.fill(new Path2D('M1 0Q1.12 .88 2 1Q1.12 1.12 1 2Q.88 1.12 0 1Q.88 .88 1 0z'));
      }),
    })),
    dim: look.pale ? wash('40 40 56', 0.36, 0.2) : wash('5 6 16', 0.62, 0.4),
    hover: wash(look.pale ? ink : '255 246 230', 0.1, 0.3),
    selected: wash(LAMP, 0.3, 0.9),
    refused: wash('255 84 72', 0.45, 1),
    sent: wash('255 84 72', 0.2, 0.9),
    step: dot(ink),
    hintStep: dot(LAMP),
    cursor: tile((pen, outline) => {
      pen.lineWidth = cell * 0.06;
      pen.strokeStyle = look.pale ? `rgb(${ink})` : '#fff';
      pen.stroke(outline);
      pen.clearRect(cell * 0.28, 0, cell * 0.44, cell);
      pen.clearRect(0, cell * 0.28, cell, cell * 0.44);
    }),
  };
}

export function bakePoints(art: Art, points: number, { side }: Layout): Texture {
  const height = side * 0.11;
  return art.bake(height * 2.4, height, (pen) => {
    pen.font = font(height * 0.66, 800);
    pen.textBaseline = 'middle';
    const look = { fill: '#fff3d6', outline: 'rgb(18 12 30 / 0.85)', outlineWidth: height * 0.14 };
    paintOutlinedText(pen, `+${points}`, height * 1.2, height * 0.54, look);
  });
}
