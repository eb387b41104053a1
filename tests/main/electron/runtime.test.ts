import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandboxAdvice } from '#main/electron/runtime.ts';
import { testFolder } from '#tests/e2e/support/scratch.ts';

test('where AppArmor forbids the sandbox, a failed start says why and gives the remedy', () => {
  const setting = join(testFolder(), 'setting');
  const program = join('my games', 'electron');
  expect(sandboxAdvice(program, setting)).toBeUndefined();
  writeFileSync(setting, '0\n');
  expect(sandboxAdvice(program, setting)).toBeUndefined();
  writeFileSync(setting, '1\n');
  expect(sandboxAdvice(program, setting)).toContain('AppArmor');
  expect(sandboxAdvice(program, setting)).toContain(`sudo chmod 4755 '${join('my games', 'chrome-sandbox')}'`);
});
