import { expect, test } from 'vitest';
import {
  cameraAt,
  clipPolygon,
  focalFor,
  orbitCamera,
  project,
  projectPolygon,
  projectSegment,
  unproject,
} from '#graphics/camera.ts';

const lens = { focal: focalFor(Math.PI / 2, 200), centre: { x: 100, y: 100 }, near: 1 };
const level = cameraAt({ x: 0, y: 0, z: 1 }, { yaw: 0, pitch: 0 }, lens);
const near = (point) => Object.fromEntries(Object.entries(point).map(([key, value]) => [key, expect.closeTo(value)]));
const floor = (...points) => points.map(([x, y]) => ({ x, y, z: 0 }));

test('a point twice as far away is half as large, and half as far from the middle', () => {
  expect(project(level, 2, 2, 0)).toEqual(near({ x: 200, y: 150, size: 50 }));
  expect(project(level, 2, 4, 0)).toEqual(near({ x: 150, y: 125, size: 25 }));
});

test('yaw turns the view to the left, and roll leans it to the left', () => {
  const turned = cameraAt(level.eye, { yaw: Math.PI / 2, pitch: 0 }, lens);
  expect(project(turned, -5, 0, 1)).toEqual(near({ x: 100, y: 100, size: 20 }));
  const leaning = cameraAt(level.eye, { yaw: 0, pitch: 0, roll: Math.PI / 2 }, lens);
  expect(project(leaning, -1, 1, 1)).toEqual(near({ x: 100, y: 0, size: 100 }));
});

test('an orbit keeps its target in the middle, and unprojection undoes projection', () => {
  const camera = orbitCamera({ x: 3, y: -2, z: 0 }, 10, { yaw: 2.2, pitch: 0.7, roll: 0.1 }, lens);
  expect(project(camera, 3, -2, 0)).toEqual(near({ x: 100, y: 100, size: 10 }));
  const { x, y } = project(camera, 1, 1, 0.5);
  expect(unproject(camera, x, y, 0.5)).toEqual(near({ x: 1, y: 1, z: 0.5 }));
});

test('the sky unprojects to far ahead, not to behind', () => {
  expect(unproject(level, 100, 0, 0).y).toBeGreaterThan(50);
});

test('what lies nearer than the near plane is cut off', () => {
  const strip = floor([-1, -3], [1, -3], [1, 5], [-1, 5]);
  expect(clipPolygon(level, strip)).toEqual(floor([-1, 1], [1, 1], [1, 5], [-1, 5]));
  expect(projectPolygon(level, floor([0, -1], [1, -1], [1, 0]))).toEqual([]);
  expect(projectSegment(level, strip[1], strip[2])?.[0]).toEqual(near({ x: 200, y: 200, size: 100 }));
  expect(projectSegment(level, strip[0], strip[1])).toBeUndefined();
});
