import { keptPicture, paintCanvas } from '#graphics/paint.ts';
import { paintMarble } from './marble-art.ts';
import { ballName } from './words.ts';

const PICTURE_PX = 160;

/** The field's marble, for panels. */
export function Marble({ colour }: { colour: number }) {
  const paint = () => paintCanvas(PICTURE_PX, PICTURE_PX, 1, (pen) => paintMarble(pen, colour, PICTURE_PX, 0.46));
  return <img class="lines-marble" src={keptPicture(`lines ${colour}`, paint)} alt={ballName(colour)} />;
}
