import { keptPicture, paintCanvas } from '#graphics/paint.ts';
import { ballName } from '../model/words.ts';
import { paintMarble } from '../view/marble-art.ts';
import { currentLook, lookKey } from '../view/style.ts';

const PICTURE_PX = 160;

/** The field's marble, for panels. */
export function Marble({ colour }: { colour: number }) {
  const look = currentLook();
  const paint = () => paintCanvas(PICTURE_PX, PICTURE_PX, 1, (pen) => paintMarble(pen, look, colour, PICTURE_PX, 0.46));
  return (
    <img class="lines-marble" src={keptPicture(`lines ${lookKey(look)} ${colour}`, paint)} alt={ballName(colour)} />
  );
}
