/** Why something was refused. The locale string `problem.<code>` words it, with `details` as its values. */
export interface Problem {
  code: string;
  details?: Record<string, string | number>;
}

export type Result<T> = { ok: true; value: T } | { ok: false; problem: Problem };

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, details?: Problem['details']): { ok: false; problem: Problem } {
  return { ok: false, problem: details ? { code, details } : { code } };
}
