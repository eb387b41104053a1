import { expect, onTestFinished, test, vi } from 'vitest';
import { listenToPointer } from '#input/pointer.ts';

test('the wheel still turns when macOS lays it sideways for Shift, and a sideways swipe is no turn', () => {
  class WheelEvent extends Event {}
  vi.stubGlobal('WheelEvent', WheelEvent).stubGlobal('PointerEvent', class {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const element = Object.assign(new EventTarget(), { style: {}, getBoundingClientRect: () => ({ left: 0, top: 0 }) });
  const turns = [];
  listenToPointer(element, ({ wheel }) => void turns.push(wheel));
  for (const [deltaX, deltaY, shiftKey] of [
    [0, 100, true],
    [-100, 0, true],
    [100, 0, false],
  ]) {
    element.dispatchEvent(Object.assign(new WheelEvent('wheel'), { deltaX, deltaY, shiftKey }));
  }
  expect(turns).toEqual([100, -100, 0]);
});
