// `npm run screenshots [demos|pictures|manual]` makes, from the games themselves, everything that shows them.
import { makeDemos } from './demos.ts';
import { takeManualScreenshots } from './manual.ts';
import { takePictures } from './pictures.ts';

const steps = { demos: makeDemos, pictures: takePictures, manual: takeManualScreenshots };
const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : Object.keys(steps)) {
  await steps[name]();
  console.log(`Made the ${name}`);
}
