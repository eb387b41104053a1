// Compiles the network that the engine runs: node scripts/checkers/build-kernels.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAIN_KERNEL, RELAXED_KERNEL } from '#core/games/checkers/bot/network.ts';
import { compileKernel } from './compile.ts';
import { ENGINE_FOLDER } from './engine-files.ts';

writeFileSync(join(ENGINE_FOLDER, RELAXED_KERNEL), await compileKernel('evaluate', ['simd', 'relaxed-simd']));
writeFileSync(join(ENGINE_FOLDER, PLAIN_KERNEL), await compileKernel('evaluate', ['simd']));
