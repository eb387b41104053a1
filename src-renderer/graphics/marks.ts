import { at } from '#core/at.ts';

/** Shapes that tell colours apart without colour, as SVG paths from -1 to 1: disc, triangle, square, diamond, cross, star, ring, bars. */
const MARK_PATHS = [
  'M-.78 0a.78 .78 0 1 0 1.56 0a.78 .78 0 1 0-1.56 0z',
  'M0-.95L.95 .7H-.95z',
  'M-.72-.72H.72V.72H-.72z',
  'M0-1L.82 0 0 1-.82 0z',
  'M-.3-.92H.3V-.3H.92V.3H.3V.92H-.3V.3H-.92V-.3H-.3z',
  'M0-1.05L.28-.36 1-.32 .45 .15 .62 .87 0 .48-.62 .87-.45 .15-1-.32-.28-.36z',
  'M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0zM-.5 0a.5 .5 0 1 1 1 0a.5 .5 0 1 1-1 0z',
  'M-.85-.65H.85V-.2H-.85zM-.85 .2H.85V.65H-.85z',
] as const;

/** To fill or stroke. */
export function markPath(index: number, x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.addPath(new Path2D(at(MARK_PATHS, index)), new DOMMatrix([radius, 0, 0, radius, x, y]));
  return path;
}
