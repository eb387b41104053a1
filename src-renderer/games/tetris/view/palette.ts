export const ACCENT = '#4cc9f0';
export const GOLD = '#ffd166';
export const DANGER = '#ff4d5e';
