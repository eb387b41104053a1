import { expect, test } from 'vitest';
import { checkers } from '#core/games/checkers/game.ts';
import { nextGame, outcomeOf, parseSeries, runIdOf, sidesOf, winsAfter } from '#core/match/series.ts';
import { modeOf } from '#core/run/game.ts';
import { Simulation } from '#core/run/simulation.ts';
import { modesForTwo, recordingForTwo } from '#tests/support/friends/rough-games.ts';

const firstTo = (wins) => ({ id: crypto.randomUUID(), firstTo: wins, played: 0, wins: [0, 0] });

test('wins follow the side and not the seat, a draw counts for nobody, and a rematch starts from nothing', () => {
  let game = { recording: recordingForTwo({ game: checkers, mode: 'russian' }, 1), series: firstTo(2) };
  const seen = [0, 0, undefined, 1, 1].map((winningSeat) => {
    const { recording, series } = game;
    const wins = winsAfter(series, sidesOf(checkers, recording), winningSeat);
    game = nextGame(checkers, recording, series, wins);
    return { score: wins.join(':'), side: outcomeOf(series, wins).side, id: runIdOf(series), seed: recording.seed };
  });
  expect(seen.map(({ score }) => score)).toEqual(['1:0', '1:1', '1:1', '2:1', '0:1']);
  expect(seen.map(({ side }) => side)).toEqual([undefined, undefined, undefined, 0, undefined]);
  for (const key of ['id', 'seed']) expect(new Set(seen.map((each) => each[key])).size).toBe(5);
  expect(parseSeries(JSON.parse(JSON.stringify(game.series)))).toEqual(game.series);
});

test('a draw decides a single game, and no longer match', () => {
  expect([1, 2].map((wins) => outcomeOf(firstTo(wins), [0, 0]).decided)).toEqual([true, false]);
});

const alternating = modesForTwo.filter(({ game, mode }) => modeOf(game, mode).alternate);

test.each(alternating)('in $game.id $mode the two sides take turns to begin', (subject) => {
  const { game } = subject;
  const first = recordingForTwo(subject, 1);
  const { recording: second } = nextGame(game, first, firstTo(2), [1, 0]);
  const beginner = (recording) => sidesOf(game, recording).indexOf(new Simulation(game, recording).status.toAct);
  expect([first, second].map(beginner).sort()).toEqual([0, 1]);
});
