import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import english from '#assets/locales/en/problems.json' with { type: 'json' };

it('words every problem that the main process and the runner can report, and no other', () => {
  const read = (...patterns) =>
    globSync(patterns)
      .map((path) => readFileSync(path, 'utf8'))
      .join('\n');
  const worded = Object.keys(english).map((key) => key.replace('problem.', ''));
  const reporters = read('src-main/{host,storage}/*.ts', 'src-core/*.ts', 'src-core/run/*.ts');
  const reported = Array.from(reporters.matchAll(/(?:refuse\(|code: )'([a-z-]+)'/g), ([, code]) => code);
  expect(reported).toContain('run-missing');
  expect(reported.filter((code) => !worded.includes(code))).toEqual([]);

  const everything = read('src-{main,core,renderer}/**/*.{ts,tsx}');
  expect(worded.filter((code) => !everything.includes(`'${code}'`))).toEqual([]);
});
