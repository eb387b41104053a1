import { modeOf } from '#core/run/game.ts';
import { entries } from '#games/registry.ts';
import { formatScore } from '#i18n/format.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';

const pictures = import.meta.glob<string>('../../assets/pictures/*.webp', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

export function entryOf(game: string): GameEntry {
  const entry = entries.find((each) => each.game.id === game);
  if (!entry) throw new Error(`No game ${game}`);
  return entry;
}

/** `subject` is a mode, or `card`. The screenshot script takes these from the games themselves. */
export function pictureOf(entry: GameEntry, subject: string): string | undefined {
  return pictures[`../../assets/pictures/${entry.game.id}-${subject}.webp`];
}

export function modeName(entry: GameEntry, mode: string, variant = ''): string {
  const name = entry.t(`mode.${mode}`);
  return variant ? `${name} · ${variantName(entry, variant)}` : name;
}

/** A variant with the empty name, such as a mode's one table from before it had others, goes by its mode's id. */
export function variantName(entry: GameEntry, variant: string): string {
  return entry.t.find(`variant.${variant}`) ?? entry.t.find('variant', { name: variant }) ?? variant;
}

/** Undefined in a mode whose results are not figures. */
export function scoreText(entry: GameEntry, mode: string, score: number): string | undefined {
  const { table } = modeOf(entry.game, mode);
  return table && table.order !== 'wins' ? formatScore(score, table.unit) : undefined;
}

export function accented(entry: GameEntry) {
  return { '--accent': entry.accent };
}

export function endingText(
  entry: GameEntry,
  { ending, winner }: { ending?: string | null; winner?: number | null },
  names: readonly string[],
): string {
  const seat = winner ?? 0;
  // The isolates keep a right-to-left name from turning the sentence around.
  const isolated = (name = '') => `\u2068${name}\u2069`;
  return (
    entry.t.find(`ending.${ending}`, { winner: isolated(names[seat]), loser: isolated(names[1 - seat]) }) ??
    t('game-over')
  );
}
