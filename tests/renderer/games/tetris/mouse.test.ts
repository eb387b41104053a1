import { describe, expect, test, vi } from 'vitest';
import { LOCK_DELAY_TICKS } from '#core/games/tetris/motion.ts';
import type { Options } from '#core/games/tetris/options.ts';
import { cellsOf } from '#core/games/tetris/pieces.ts';
import { Mouse } from '#games/tetris/input/mouse.ts';
import { layOut } from '#games/tetris/model/layout.ts';
import { begin } from '#tests/core/games/tetris/harness.ts';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

/** The real rules under a mouse, on a dense screen. Places are in cells from the first well's top left corner. */
function withMouse(mode = 'marathon', options: Options = {}, localSeats = [0]) {
  const game = begin(mode, options);
  const { run } = game;
  const layout = layOut({ width: 1280, height: 720, resolution: 2 }, run.state, false, localSeats[0]);
  const seats = { seat: undefined, offered: undefined };
  const play = {
    state: run.state,
    get tick() {
      return run.tick;
    },
    localSeats,
    act: (input) => run.act(input),
    redraw: () => {},
    sound: { play: () => {} },
  };
  const mouse = new Mouse(play as never, seats);
  run.onEvent = (event) => {
    game.events.push(event);
    mouse.onEvent(event);
  };
  let place = { x: 0, y: 0 };
  const send = (kind, more = {}) => mouse.onPointer({ kind, ...place, button: -1, wheel: 0, ...more } as never, layout);
  const hand = {
    ...game,
    mouse,
    seats,
    send,
    point(x: number, y = 10) {
      const origin = layout.origins[0]!;
      place = { x: (origin.x + x * layout.cell) / 2, y: (origin.y + y * layout.cell) / 2 };
      send('move');
    },
    click(button = LEFT) {
      send('down', { button });
      send('up', { button });
    },
    /** One frame for each tick. */
    pass(ticks = 40) {
      for (let tick = 0; tick < ticks; tick++) {
        game.wait(1);
        mouse.update(1000 / 120);
      }
    },
    take(x: number) {
      hand.point(x);
      hand.click();
      hand.pass();
    },
    columns: (piece = game.well.falling.piece) => [...new Set(cellsOf(piece).map(([x]) => x))].sort(),
  };
  return hand;
}

describe('taking control', () => {
  test('nothing but a left click wakes it, and that click drops nothing however long it lasts', () => {
    const game = withMouse();
    game.arrange('O');
    game.point(0.5);
    game.send('wheel', { wheel: 100 });
    game.click(RIGHT);
    game.click(MIDDLE);
    game.pass();
    expect([game.well.tally.keys, game.seats.offered]).toEqual([0, 0]);

    game.send('down', { button: LEFT });
    game.pass();
    game.send('up', { button: LEFT });
    game.pass();
    expect([game.columns(), game.well.tally.pieces, game.well.score]).toEqual([[0, 1], 0, 0]);
  });

  test('a key takes the well back, with the soft drop let go', () => {
    const game = withMouse();
    game.arrange('O');
    game.take(5);
    game.send('down', { button: LEFT });
    game.pass(30);
    expect(game.well.down.soft).toBe(true);
    game.mouse.yieldTo(0);
    game.send('up', { button: LEFT });
    game.point(9);
    game.pass();
    expect([game.well.down.soft, game.columns(), game.well.tally.pieces]).toEqual([false, [4, 5], 0]);
  });

  test('of two people’s wells it takes the one clicked, whatever the other person presses', () => {
    const game = withMouse('versus', { bot: 0 }, [0, 1]);
    game.take(25);
    game.mouse.yieldTo(0);
    game.click();
    game.pass();
    expect(game.run.state.wells.map(({ tally }) => tally.pieces)).toEqual([0, 1]);
  });

  test('it never takes the bot’s well, a distant friend’s or the drill’s', () => {
    const versus = withMouse('versus', { bot: 1 });
    versus.take(25);
    expect(versus.seats.seat).toBe(0);
    const guest = withMouse('versus', { bot: 0 }, [1]);
    guest.take(5);
    expect(guest.seats.seat).toBe(1);
    const drill = withMouse('practice', { drill: true });
    drill.take(1);
    expect([drill.seats.seat, drill.well.tally.keys]).toEqual([undefined, 0]);
  });
});

describe('steering', () => {
  test('a piece crosses the well no faster than under a held key, and a click on the way waits for it', () => {
    const keys = begin('original');
    keys.arrange('O', { x: 0 });
    keys.press('right');
    keys.wait(20);
    const game = withMouse('original');
    game.take(1);
    game.arrange('O', { x: 1 });
    game.point(9.5);
    game.click();
    game.point(1);
    for (let tick = 0; tick < 24; tick++) {
      expect(game.well.falling.piece.x).toBe(keys.well.falling.piece.x);
      game.pass(1);
      keys.wait(1);
    }
    game.pass();
    expect([game.columns(game.lastLock().piece), game.well.tally.pieces]).toEqual([[8, 9], 1]);
  });

  test('its taps are no finesse faults, by inputs that a replay has too; the keys’ still are', () => {
    const game = withMouse('sprint');
    game.arrange('O');
    game.take(1);
    game.click();
    game.pass();
    game.mouse.yieldTo(0);
    expect(game.well.tally).toMatchObject({ pieces: 1, mousePieces: 1, faults: 0 });
    game.press('drop');
    game.arrange('O');
    game.tap('right', 4);
    game.press('drop');
    expect(game.well.tally.faults).toBe(1);
  });

  test('a turned piece comes back under the pointer, and a trembling hand does not move it', () => {
    const game = withMouse();
    game.arrange('I');
    game.take(0.97);
    game.click(RIGHT);
    game.pass();
    game.point(1.03);
    game.pass();
    expect(game.columns()).toEqual([0]);
  });

  test('the wheel turns once a notch either way, and once for a touchpad’s swipe', () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    const game = withMouse();
    game.arrange('T');
    game.take(4.5);
    const roll = (...amounts: number[]) => {
      now.mockReturnValue(performance.now() + 1000);
      for (const wheel of amounts) game.send('wheel', { wheel });
      game.pass();
      return game.well.falling.piece.facing;
    };
    expect([roll(100, 100), roll(-120), roll(-3, -9, -20, -9), roll(0)]).toEqual([2, 1, 0, 0]);
    now.mockRestore();
  });

  test('a click on the tray holds, as does the middle button; the Original has no tray', () => {
    const game = withMouse();
    game.take(5);
    game.point(-3, 2);
    game.click();
    game.pass();
    expect(game.well).toMatchObject({ canHold: false, tally: { pieces: 0 } });
    game.press('drop');
    game.point(5);
    game.click(MIDDLE);
    expect(game.well.canHold).toBe(false);

    const original = withMouse('original');
    original.take(5);
    original.point(-3, 2);
    original.click();
    original.pass();
    expect(original.well.tally.pieces).toBe(1);
  });

  test('a long press lowers the piece, which then slides under an overhang', () => {
    const game = withMouse('practice');
    game.arrange('O', {}, ['##........', '..........', '..........']);
    game.take(3);
    game.send('down', { button: LEFT });
    game.pass(180);
    game.send('up', { button: LEFT });
    game.point(1);
    game.click();
    game.pass();
    expect(game.lastLock().piece).toMatchObject({ x: 0, y: 0 });
  });

  test('a spin is not stepped out of until the pointer moves', () => {
    const game = withMouse('practice');
    game.take(2.3);
    game.arrange('T', { facing: 3, x: 1, y: 0 }, ['#..#......', '..........']);
    game.click(RIGHT);
    game.pass();
    expect(game.well.falling).toMatchObject({ spin: 'mini', piece: { x: 0 } });
    game.point(2.5);
    game.pass();
    expect(game.well.falling.piece.x).toBe(1);
  });

  test.each([
    ['before', -2],
    ['just after', 2],
  ])('a click begun %s a piece locks by itself does not drop the next', (_when, ticks) => {
    const game = withMouse();
    game.take(1);
    game.arrange('O', { x: 0, y: 0 });
    game.pass(LOCK_DELAY_TICKS + ticks);
    game.send('down', { button: LEFT });
    game.pass(16);
    game.send('up', { button: LEFT });
    game.pass();
    expect(game.well.tally.pieces).toBe(1);
  });
});
