import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '#core/games/checkers/bot/engine.ts';

export const ENGINE_FOLDER = join(import.meta.dirname, '../../assets/engines/checkers');

export const readEngineFile = (name: string) => readFileSync(join(ENGINE_FOLDER, name));

/** The engine, for scripts and tests that run from source. */
export const newEngine = () => new Engine(readEngineFile);
