import { hintFor } from '../../../src-core/games/lines/hint.ts';
import { think } from '../../engine/think.ts';

think(hintFor);
