export interface Pointer {
  kind: 'down' | 'move' | 'up' | 'leave' | 'wheel';
  /** CSS pixels from the playfield's corner. A drag goes on outside it. */
  x: number;
  y: number;
  /** For `down` and `up`: 0 left, 1 middle, 2 right. */
  button: number;
  /** Those that are held, as in `MouseEvent.buttons`. */
  buttons: number;
  wheel: number;
  shift: boolean;
}

const KINDS = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointercancel: 'leave',
  pointerleave: 'leave',
  wheel: 'wheel',
} as const;

/** Returns the way to stop. `handle` may name the cursor to show. */
export function listenToPointer(element: HTMLElement, handle: (pointer: Pointer) => string | undefined): () => void {
  const listeners = new AbortController();
  const onEvent = (event: PointerEvent | WheelEvent, kind: Pointer['kind']) => {
    if (event instanceof PointerEvent && kind === 'down') element.setPointerCapture(event.pointerId);
    if (kind === 'wheel') event.preventDefault();
    // A second button pressed during a drag arrives as a move that names the button.
    const chorded = kind === 'move' && event.button >= 0;
    const mask = [1, 4, 2][event.button] ?? 0;
    const box = element.getBoundingClientRect();
    const cursor = handle({
      kind: chorded ? (event.buttons & mask ? 'down' : 'up') : kind,
      x: event.clientX - box.left,
      y: event.clientY - box.top,
      button: event.button,
      buttons: event.buttons,
      // With Shift down, macOS turns the wheel sideways.
      wheel: event instanceof WheelEvent ? event.deltaY || (event.shiftKey ? event.deltaX : 0) : 0,
      shift: event.shiftKey,
    });
    element.style.cursor = cursor ?? '';
  };
  for (const name of Object.keys(KINDS) as (keyof typeof KINDS)[]) {
    element.addEventListener(name, (event) => onEvent(event, KINDS[name]), {
      signal: listeners.signal,
      passive: false,
    });
  }
  return () => listeners.abort();
}
