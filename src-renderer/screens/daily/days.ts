/** A day of the player's own calendar, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** Noon, which no change of the clocks can push into another day. */
export function dateOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

export function addDays(day: string, count: number): string {
  const date = dateOf(day);
  date.setDate(date.getDate() + count);
  return dayOf(date);
}

export function addMonths(day: string, count: number): string {
  const date = dateOf(day);
  return dayOf(new Date(date.getFullYear(), date.getMonth() + count, 1));
}

/** Days in a row with a finished challenge. Today does not break it until it is over. */
export function streakOf(played: ReadonlySet<string>, today: string): number {
  let streak = 0;
  for (let day = played.has(today) ? today : addDays(today, -1); played.has(day); day = addDays(day, -1)) streak++;
  return streak;
}

/** Six whole weeks, from the Monday on or before the first of the day's month. */
export function weeksAround(day: string): string[] {
  const first = addMonths(day, 0);
  const sinceMonday = (dateOf(first).getDay() + 6) % 7;
  return Array.from({ length: 42 }, (_, index) => addDays(first, index - sinceMonday));
}
