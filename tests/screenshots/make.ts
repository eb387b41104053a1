// `npm run screenshots [demos|pictures|manual] [GAME[:MODE]…]` makes, from the games themselves, all that shows them.
import { makeDemos } from './demos.ts';
import { takeManualScreenshots } from './manual.ts';
import { takePictures } from './pictures.ts';

const steps = { demos: makeDemos, pictures: takePictures, manual: takeManualScreenshots };
const { step = Object.keys(steps), subject } = Object.groupBy(process.argv.slice(2), (word) =>
  word in steps ? 'step' : 'subject',
);
const wanted = (game, mode) => !subject || subject.includes(game) || subject.includes(`${game}:${mode}`);
for (const name of step) {
  await steps[name](wanted);
  console.log(`Made the ${name}`);
}
