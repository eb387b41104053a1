/** What a benchmark measured. Without a target it is only reported. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: { min: number } | { max: number };
  /** The measurement was stopped at a cap, so the true value is this or more. */
  atLeast?: boolean;
}

const number = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 4 });

/** A value that is not a number misses any target, and one cut short at a cap cannot show that it is under a limit. */
export function meetsTarget({ value, target, atLeast }: Figure): boolean {
  if (!target) return true;
  return 'min' in target ? value >= target.min : value <= target.max && !atLeast;
}

export function targetText({ target }: Figure): string {
  if (!target) return 'none';
  return 'min' in target ? `at least ${number(target.min)}` : `at most ${number(target.max)}`;
}

export function figureLine(figure: Figure): string {
  const shown = `${figure.atLeast ? 'at least ' : ''}${number(figure.value)} ${figure.unit}`;
  return `${figure.name.padEnd(44)} ${shown.padEnd(30)} ${targetText(figure)}${meetsTarget(figure) ? '' : '  MISSED'}`;
}
