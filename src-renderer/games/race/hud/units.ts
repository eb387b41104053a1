import { formatNumber } from '#i18n/format.ts';
import { t } from '../text.ts';

export function kmPerHour(metresPerSecond: number): number {
  return Math.round(metresPerSecond * 3.6);
}

export function formatMetres(metres: number): string {
  return t('unit.metres', { value: formatNumber(Math.max(0, Math.floor(metres))) });
}
