import { paintCanvas } from '../../engine/drawing/paint.ts';
import { paintMarble } from './marble-art.ts';
import { ballName } from './words.ts';

const PICTURE_PX = 160;
const pictures = new Map<number, string>();

function pictureOf(colour: number): string {
  const picture =
    pictures.get(colour) ??
    paintCanvas(PICTURE_PX, PICTURE_PX, 1, (pen) => paintMarble(pen, colour, PICTURE_PX, 0.46)).toDataURL();
  pictures.set(colour, picture);
  return picture;
}

/** The field's marble, for panels. */
export function Marble({ colour }: { colour: number }) {
  return <img class="lines-marble" src={pictureOf(colour)} alt={ballName(colour)} />;
}
