import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLACK, WHITE } from '#core/games/checkers/board.ts';
import { makeFen, parseFen } from '#core/games/checkers/fen.ts';
import { checkers } from '#core/games/checkers/game.ts';
import { writeAsRead, writeTree } from '#core/games/checkers/pdn/export.ts';
import { readGame, readTree } from '#core/games/checkers/pdn/read.ts';
import { parsePdn } from '#core/games/checkers/pdn/syntax.ts';
import { RULE_SET_IDS, RULE_SETS } from '#core/games/checkers/rule-sets.ts';
import { continuation, lineOf, pathOf, playersOf } from '#core/games/checkers/tree/tree.ts';
import { Random } from '#core/run/random.ts';
import { replay } from '#core/run/simulation.ts';
import { randomInput, sampleOptions } from '#tests/support/games/checkers.ts';
import { newRunner, play } from './support.ts';

const RUN_ID = '0b0e7c0e-5d0a-4c53-9d0e-3f6f2a1b7c11';
const format = checkers.saveFormat;
const readAll = (text) => [...parsePdn(text)].map((game) => readGame(game));
const summary = (game) => `${game.rules?.id} ${game.plies} ${game.problem?.code ?? 'legal'}`;
const save = (runner, names = ['Оля', 'Guest']) =>
  format.write({ recording: runner.recording, state: runner.state, runId: RUN_ID, names, date: '2026-01-31' });

function randomGame(mode, seed) {
  const random = new Random(seed);
  const runner = newRunner(mode, sampleOptions(mode, random), seed);
  for (let tries = random.below(70); tries > 0; tries--) {
    runner.advanceTo(runner.tick + random.below(100));
    const before = runner.now;
    runner.act(randomInput(runner.state, random));
    if (runner.status.phase === 'over') runner.cutTo(before);
  }
  return { recording: runner.recordingSoFar(), state: runner.state };
}

describe('reading', () => {
  test.for([
    ['1. c3-d4 f6-e5 2. d4:f6 g7:e5 2-0', ['russian 4 legal']],
    ['1.C3-D4 F6-E5 2.D4XF6 *', ['russian 3 legal']],
    ['1. 11-15 22-18 2. 15x22 1-0 1. 9-14 0-1', ['english 3 legal', 'english 1 legal']],
    ['1. 24-20 11-16 2. 20:11 *', ['russian 3 legal']],
    ['[FEN "B:W32:BK1"] 1. 1-5 32-28 2. 5-1 1-1', ['english 3 legal']],
    ['[Variant "American/English"] 1. c3-d4 b6-c5 *', ['english 2 legal']],
    ['[FEN "W:Wc3:Bd4,f6,h2"] 1. c3xe5 e5xg7 h2-g1 *', ['russian 2 legal']],
    ['[Event "a"]\n1. - - 2. - - 1/2-1/2\n[Event "b"]\n0-1', ['russian 0 legal', 'russian 0 legal']],
    ['[Event "a"]\n[Site "x"]\n\n[Event "b"]\n[Site "y"]\n1. c3-d4', ['russian 0 legal', 'russian 1 legal']],
    ['My games\n\n[Event "a"]\n1. c3-d4! $1 (1. e3-f4 (1. a3-b4) f6-g5) 1... f6-g5?! *', ['russian 2 legal']],
    ['1. c3-d4 d6-d5 2. a3-b4 *\n[Event "b"] 1. c3-d4 *', ['russian 3 pdn-illegal-move', 'russian 1 legal']],
    ['1. c3-d4 {open\n[Event "b"]\n1. c3-d4 *', ['russian 1 pdn-open-comment', 'russian 1 legal']],
    ['1. c3-d4 { a { b } } *', ['russian 1 pdn-nested-comment']],
    ['[GameType "20,W,10,10,N2,0"] 1. 32-28 *', ['undefined 1 pdn-other-kind']],
    ['1. 32-28 19-23', ['undefined 2 pdn-seems-other-kind']],
    ['1. j4-i5 a7-b6 2. i5-j6', ['undefined 3 pdn-seems-other-kind']],
    ['[FEN "W:W31-50:B1-20"] *', ['undefined 0 pdn-seems-other-kind']],
    ['1. c3-d4 f6-e5 2. d4:f6 g7:e5 3. e3-d4 e5:c3 4. b2:d4 h8-g7 5. a1-b9', ['russian 9 pdn-illegal-move']],
    ['1. c3-d4 d6-e5 2. d4-c5 b6:d4 3. e3:c5 e5-d4 4. a3-b4 *', ['russian 7 pdn-slip-or-other-kind']],
    ['[Variant "Frisian"] *', ['undefined 0 pdn-other-kind']],
    ['Dear diary', []],
  ])('%j', ([text, expected]) => {
    expect(readAll(text).map(summary)).toEqual(expected);
  });

  test('an illegal move is named with its number', () => {
    const [game] = readAll('1. c3-d4 f6-e5 2. a3-b4 *');
    expect(game.problem.details).toEqual({ number: 2, move: 'a3-b4' });
    expect(lineOf(game.tree).moves).toHaveLength(2);
  });

  test('later moves decide a capture written by its ends', () => {
    const final = (reply) => {
      const [game] = readAll(`[GameType "21"][FEN "W:We3:Bd4,d6,f4,f6,h8"] 1... e3xe7 2. ${reply} *`);
      return makeFen(game.final);
    };
    expect([final('d4-c3'), final('f4-g3')]).toEqual(['W:We7:Bc3,d6,h8', 'W:We7:Bf6,g3,h8']);
  });

  test.for([
    [
      '{Before} 1. c3-d4! {The\r\n centre} (1. a3-b4 {Or so :)} b6-a5) f6-g5',
      '{Before} 1. c3-d4! {The centre} (1. a3-b4 {Or so :)} 1... b6-a5) 1... f6-g5 *',
    ],
    ['1.cd $2 ba 2.dc d:b 3.a:c', '1. c3-d4? b6-a5 2. d4-c5 d6:b4 3. a3:c5 *'],
    [
      '1. c3-d4 he was [see over] glad 1... f6-g5 Білі здалися. 0:1',
      '1. c3-d4 {he was [see over] glad} 1... f6-g5 {Білі здалися.} 0-1',
    ],
    ['1. c3-d4 f6-e5 2. a3-b4 {Oh.} e5:c3 ½:½', '1. c3-d4 f6-e5 {a3-b4 &#123;Oh.&#125; e5:c3} 1/2-1/2'],
    ['/FEN "?:Wc3:Bh8"/ h8-g7', '1... h8-g7 *'],
    ['1. cd4 /FEN "?:Wa1:Bh8"/ {Later} hg7 ab2', '1. c3-d4 /FEN "B:Wa1:Bh8"/ {Later} 1... h8-g7 2. a1-b2 *'],
    ['1. cd4 fg5 (/FEN "W:Wa1:Bh8"/ ab2) bc3', '1. c3-d4 f6-g5 (/FEN "W:Wa1:Bh8"/ 1. a1-b2) 2. b2-c3 *'],
    ['1. c3-d4 f6-g5 (2. g3-h4\r\n g7-f6) 2. b2-c3', '1. c3-d4 f6-g5 2. b2-c3 (2. g3-h4 g7-f6) *'],
    ['(1. A3-B4 1-0) 1. c3-d4 ()', '1. c3-d4 (1. a3-b4) *'],
    ['1. c3-d4 f6-g5 (or 1... b6-a5 2. d4-d5)', '1. c3-d4 f6-g5 (1... b6-a5 {or d4-d5}) *'],
    ['1. c3-d4 (a fine move)', '1. c3-d4 {(a fine move)} *'],
    [
      '1. c3-d4 f6-g5 (1... b6-a5 2. d4-c5 {Trades.} (2. e3-f4 (2. a3-b4)) d6:b4)',
      '1. c3-d4 f6-g5 (1... b6-a5 2. d4-c5 {Trades.} (2. e3-f4) (2. a3-b4) 2... d6:b4) *',
    ],
  ])('the notes of %j stay with their moves', ([text, expected]) => {
    expect(writeTree(readTree(text).value.tree).split('\n\n')[1].replace(/\s+/g, ' ').trim()).toBe(expected);
  });

  test('a position set in the middle of a game is played on from', () => {
    const [game] = readAll('1. c3-d4 /FEN "W:Wa1:Bh8"/ 2. a1-b2 h8-g7 *');
    expect([summary(game), makeFen(game.final)]).toEqual(['russian 3 legal', 'W:Wb2:Bg7']);
    const { tree } = game;
    const sequel = lineOf(tree, pathOf(continuation(tree.root)));
    expect([lineOf(tree).moves.length, makeFen(sequel.start), sequel.moves.length]).toEqual([1, 'W:Wa1:Bh8', 2]);
    expect(readTree(writeTree(tree)).value.tree).toEqual(tree);
  });

  test.for([
    ['1. 11-15 0-1', WHITE],
    ['1. 11-15 2-0', BLACK],
    ['[Variant "American/English"] 1. c3-d4 1-0', WHITE],
    ['[Result "0 – 1"] 1. c3-d4 *', BLACK],
    ['1. c3-d4 0,5:0,5', 'draw'],
    ['1. c3-d4 0-0', null],
  ])('%s is won by side %s', ([text, winner]) => {
    expect(readTree(text).value.tree.result).toBe(winner);
  });

  test('a comment of 20 MB is cut, and says so', () => {
    const [game] = readAll(`1. c3-d4 {${'word '.repeat(4_000_000)}} f6-g5 *`);
    expect(summary(game)).toBe('russian 2 pdn-long-comment');
    expect(game.tree.root.children[0].comment.length).toBeLessThanOrEqual(20_000);
  });

  test('a game is exported under the rules that it was read by, and opens again with its slip', () => {
    const [written] = parsePdn('[GameType "25"][IgrotekaRun "x"] 1. c3-d4 f6-e5 2. a3-b4');
    const text = writeAsRead(written, RULE_SETS.brazilian);
    expect([readAll(text).map(summary), format.isDocument(text)]).toEqual([['brazilian 3 pdn-illegal-move'], true]);
  });
});

describe('FEN', () => {
  test.for([
    ['W:W31,K27:B1-3.', 'W:We1,Kf2:Bb8,d8,f8'],
    [' b : Bh8 : wkA1 ', 'B:WKa1:Bh8'],
    ['[FEN "W:Wa1:Bh8:H0:F1"]', 'W:Wa1:Bh8'],
    ['W:Wb8,с3:Bg1', 'W:WKb8,c3:BKg1'],
    ['W:Wa2:Bh8', 'fen-square'],
    ['W:Wa1:Ba1', 'fen-twice'],
    ['W:W5-20:B1', 'fen-crowded'],
    ['rnbqkbnr/pppppppp/8/8 w', 'fen-form'],
  ])('%s reads as %s', ([text, expected]) => {
    const parsed = parseFen(text);
    expect(parsed.ok ? makeFen(parsed.value) : parsed.problem.code).toBe(expected);
  });
});

describe('save.txt', () => {
  const sample = () => save(play(newRunner('original', { minutes: 5 }), 'c3-d4 f6-e5 d4:f6'));

  test('is PDN that names the Original', () => {
    expect(sample()).toContain('[Variant "Original"]\n\n1. c3-d4 f6-e5 2. d4:f6 *\n');
    expect(format.isDocument(sample())).toBe(false);
  });

  test.for(RULE_SET_IDS)('restores the exact recording of any %s game', (mode) => {
    for (let seed = 1; seed <= 25; seed++) {
      const game = randomGame(mode, seed);
      const text = save(game);
      for (const variant of [
        text,
        text.replaceAll('\n', '\r\n\r\n'),
        text.replaceAll('\n', '\r'),
        text.toUpperCase(),
      ]) {
        expect(format.read(variant), `seed ${seed}`).toEqual({
          ok: true,
          value: { recording: game.recording, runId: RUN_ID },
        });
      }
    }
  });

  test.for(['"]', '\\', '<b>x</b>', '=1+1', "'); --", '{a', '👩‍👧', 'سلام'])('keeps the name %s as text', (name) => {
    const [game, other] = parsePdn(save(newRunner(), [name, 'b']));
    expect([playersOf(game), other]).toEqual([{ white: name, black: 'b' }, undefined]);
  });

  test('a game from another program loads for two people, and a finished one or a collection is for browsing', () => {
    const { value } = format.read('[GameType "25"]\n1. c3-d4 f6-g5');
    expect([value.recording.mode, value.recording.inputs.length, value.runId]).toEqual(['russian', 2, undefined]);
    expect(['1. c3-d4 1-0', '1. c3-d4 * 1. a3-b4 *'].map(format.isDocument)).toEqual([true, true]);
  });

  test('an unfinished game with notes is for browsing, unless it is a save', () => {
    const texts = [
      '1. c3-d4 {Bold.} *',
      '1. c3-d4 (1. a3-b4) *',
      '1. c3-d4 *',
      sample().replace('f6-e5', 'f6-e5 {Hm.}'),
    ];
    expect(texts.map(format.isDocument)).toEqual([true, true, false, false]);
  });

  test('an unfinished game between named players is for browsing, unless it is put in the place of the save', () => {
    const text = '[White "Оля"]\n[Black "Ян"]\n1. c3-d4 *';
    expect(['game.pdn', 'save.txt'].map((name) => format.isDocument(text, name))).toEqual([true, false]);
  });

  test('a man left uncrowned by an earlier release stays a man', () => {
    const runner = newRunner('russian', { fen: 'W:Wb8,c3:Bh8' });
    expect(replay(checkers, format.read(save(runner)).value.recording).value.state.position.kings).toBe(0);
  });

  test('moves added in an editor make it another game', () => {
    const { value } = format.read(sample().replace('d4:f6', 'd4:f6 g7:e5'));
    expect([value.recording.inputs.length, value.recording.options.minutes, value.runId]).toEqual([4, 5, undefined]);
  });

  test('a game that went on past our draw rules loads as its last position', () => {
    const shuffle = 'c1-d2 f8-e7 d2-c1 e7-f8 '.repeat(3);
    const { value } = format.read(`[FEN "W:WKc1,a3:BKf8,a7"] ${shuffle} a3-b4 *`);
    expect([value.recording.inputs, value.recording.options.fen]).toEqual([[], 'B:Wb4,Kc1:Ba7,Kf8']);
  });

  test('no cut of a save loads', () => {
    const text = sample().trimEnd();
    const loading = Array.from(text, (_, length) => text.slice(0, length)).filter((cut) => format.read(cut).ok);
    expect(loading).toEqual([]);
  });

  test('a mutated save is refused with a cause, or is a whole legal game', () => {
    const text = save(randomGame('russian', 3));
    const edit = fc.tuple(
      fc.nat(text.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'[]{}()"\\-x:.*%; \nab18K'), maxLength: 4 }),
    );
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const mutated = edits.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text);
      const result = format.read(mutated);
      if (result.ok) expect(replay(checkers, result.value.recording).ok).toBe(true);
      else expect(result.problem.code).toMatch(/^(pdn|fen)-|-recording$/);
    });
    fc.assert(property, { seed: 4, numRuns: 600 });
  });

  test.for(['(', '{', '[a "', '1', 'c3-', '! ', '"'])('a megabyte of %j is refused', (piece) => {
    expect(format.read(piece.repeat(1_000_000 / piece.length)).ok).toBe(false);
  });
});
