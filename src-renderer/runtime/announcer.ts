import { signal } from '@preact/signals';

const TOAST_MS = 3500;

/** The id lets the same words be said twice running. */
export interface Message {
  id: number;
  text: string;
}

export const announcements = signal<Message[]>([]);
export const currentToast = signal<Message | undefined>(undefined);

let lastId = 0;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** For screen readers only. The last few stay, since one move can have several things to say. */
export function announce(text: string): void {
  announcements.value = [...announcements.peek().slice(-3), { id: ++lastId, text }];
}

/** A short message that goes by itself. */
export function toast(text: string): void {
  currentToast.value = { id: ++lastId, text };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, TOAST_MS);
}

export function clearToast(): void {
  currentToast.value = undefined;
}
