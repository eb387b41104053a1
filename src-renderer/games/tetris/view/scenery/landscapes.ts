import type { LandShape, Landscape, Layer } from './layers.ts';

function land(shape: LandShape, y: number, height: number, top: string, bottom: string, rim?: string): Layer {
  return { kind: 'land', shape, y, height, top, bottom, ...(rim && { rim }) };
}

function glow(x: number, y: number, radius: number, colour: string, alpha: number, stretch = 1): Layer {
  return { kind: 'glow', x, y, radius, colour, alpha, stretch };
}

/** A climb from the sea bed to the stars. The well hides the middle of each, and figures stand on its dark foot. */
export const LANDSCAPES: readonly Landscape[] = [
  {
    light: '#4cc9f0',
    shade: '#0a2440',
    sky: ['#1284a8', '#0a4c74', '#062c4e', '#03162c', '#020a18'],
    layers: [
      glow(0.2, -0.05, 0.75, '#9ff0ff', 0.55),
      { kind: 'rays', x: 0.17, y: -0.35, colour: '#b8f4ff', towards: 1.25, spread: 1.25 },
      land('peaks', 0.72, 0.2, '#0a3c5e', '#041a30'),
      land('weed', 0.88, 0.36, '#0a4a5e', '#03182a'),
      { kind: 'motes', count: 110, from: 0.05, to: 0.95, size: 0.011, colour: '#a8eeff' },
      land('weed', 0.97, 0.42, '#032634', '#010810'),
    ],
  },
  {
    light: '#8fb4ff',
    shade: '#111c44',
    sky: ['#050a24', '#0f1f54', '#2c4c96', '#7d8fd0', '#7d8fd0'],
    layers: [
      { kind: 'stars', count: 420, to: 0.6 },
      glow(0.14, 0.22, 0.42, '#a8c4ff', 0.55),
      { kind: 'orb', x: 0.14, y: 0.22, radius: 0.085, lit: '#fffdf0', dark: '#aab8e0', surface: 'craters' },
      land('peaks', 0.56, 0.24, '#3a5096', '#22346e', '#c4d4ff'),
      land('peaks', 0.63, 0.13, '#1a2858', '#101a40'),
      land('pines', 0.665, 0.06, '#0a122c', '#0a122c'),
      { kind: 'water', y: 0.67, colour: '#050b24' },
    ],
  },
  {
    light: '#9be68a',
    shade: '#0b2a20',
    sky: ['#04181c', '#0e4a42', '#58a878', '#c8e69a', '#c8e69a'],
    layers: [
      glow(0.85, 0.32, 0.55, '#f4ffb8', 0.7),
      land('pines', 0.6, 0.14, '#3f8a6a', '#6fb080'),
      { kind: 'rays', x: 0.87, y: 0.25, colour: '#f4ffc8', towards: 2.2, spread: 1.7 },
      land('pines', 0.7, 0.22, '#1c5a4c', '#2f7458'),
      land('pines', 0.83, 0.34, '#0b332e', '#0f3a2e'),
      land('pines', 0.99, 0.52, '#031614', '#020c0c'),
      { kind: 'motes', count: 70, from: 0.4, to: 0.98, size: 0.013, colour: '#eaff8a' },
    ],
  },
  {
    light: '#ffb05a',
    shade: '#34160f',
    sky: ['#1c0f44', '#6a2460', '#e0603c', '#ffc468', '#ffc468'],
    layers: [
      { kind: 'stars', count: 130, to: 0.28 },
      glow(0.85, 0.5, 0.6, '#ffb060', 0.7, 1.5),
      { kind: 'orb', x: 0.85, y: 0.5, radius: 0.125, lit: '#fff8d8', dark: '#ffc060' },
      { kind: 'haze', from: 0.3, to: 0.42, width: 0.05, colours: ['#ff8a6a', '#c0487a'] },
      land('dunes', 0.62, 0.07, '#d0643c', '#8a3438', '#ffd89a'),
      land('dunes', 0.7, 0.1, '#94382f', '#4e1a2c', '#ffb070'),
      land('dunes', 0.81, 0.12, '#521c28', '#260e20', '#f08a50'),
      land('dunes', 0.93, 0.11, '#240c1c', '#0e0612', '#a8503a'),
    ],
  },
  {
    light: '#ff7ad9',
    shade: '#2c0e38',
    sky: ['#090520', '#240c50', '#7a1c78', '#ff5a8c', '#ff5a8c'],
    layers: [
      { kind: 'stars', count: 160, to: 0.35 },
      glow(0.1, 0.65, 0.6, '#30c8ff', 0.45),
      glow(0.9, 0.65, 0.6, '#ff50b0', 0.55),
      { kind: 'rays', x: 0.88, y: 0.74, colour: '#ffc0f0', towards: -1.65, spread: 0.8 },
      land('towers', 0.66, 0.3, '#4a2080', '#8a2c88'),
      land('towers', 0.71, 0.36, '#22104e', '#3c1460', '#7ae0ff'),
      land('towers', 0.735, 0.24, '#0e0826', '#140a30', '#ffd08a'),
      { kind: 'water', y: 0.74, colour: '#0a0420' },
    ],
  },
  {
    light: '#5ff2c0',
    shade: '#082c30',
    sky: ['#020616', '#041630', '#08384a', '#0e5a5c', '#0e5a5c'],
    layers: [
      { kind: 'stars', count: 520, to: 0.7 },
      { kind: 'aurora', y: 0.3, height: 0.3, foot: '#40d8ff', top: '#8a4cff' },
      { kind: 'aurora', y: 0.48, height: 0.38, foot: '#50ffa8', top: '#3a6cff' },
      land('peaks', 0.7, 0.24, '#3f7f92', '#0c2c44', '#d0fff0'),
      land('peaks', 0.82, 0.15, '#12384e', '#061626', '#5fb8b0'),
      land('pines', 0.98, 0.2, '#020c16', '#01060c'),
    ],
  },
  {
    light: '#ff7a4a',
    shade: '#380e0c',
    sky: ['#0c0408', '#2c0a12', '#7a1814', '#e8501c', '#e8501c'],
    layers: [
      { kind: 'haze', from: 0.3, to: 0.08, width: 0.16, colours: ['#a02818', '#58142a'] },
      land('peaks', 0.68, 0.16, '#5a1414', '#8a2410'),
      glow(0.15, 0.36, 0.45, '#ff7020', 0.85),
      { kind: 'volcano', x: 0.15, y: 0.37, rock: '#1e080c', lava: '#ffa030' },
      glow(0.8, 0.8, 0.25, '#ff6018', 0.7, 3),
      land('peaks', 0.88, 0.15, '#1c070a', '#080204', '#ff6a28'),
      { kind: 'motes', count: 150, from: 0.02, to: 0.9, size: 0.007, colour: '#ffa040' },
    ],
  },
  {
    light: '#ffb8d0',
    shade: '#2a1a40',
    sky: ['#141c58', '#4a4498', '#d878a8', '#ffd0a0', '#ffd0a0'],
    layers: [
      { kind: 'stars', count: 90, to: 0.22 },
      glow(0.13, 0.54, 0.6, '#ffe0b0', 0.8),
      { kind: 'rays', x: 0.13, y: 0.58, colour: '#fff0d0', towards: -1.3, spread: 3 },
      { kind: 'orb', x: 0.13, y: 0.56, radius: 0.07, lit: '#ffffff', dark: '#fff0c0' },
      land('clouds', 0.63, 0.04, '#ffd0c0', '#b070a8'),
      land('clouds', 0.7, 0.065, '#e898b4', '#60488c'),
      land('clouds', 0.81, 0.09, '#8a5c9c', '#2c2660'),
      land('clouds', 0.95, 0.12, '#3c3070', '#121234'),
    ],
  },
  {
    light: '#b99cff',
    shade: '#1c1244',
    sky: ['#04030f', '#0a0724', '#140c3a', '#0c0826'],
    layers: [
      { kind: 'haze', from: 0.15, to: 0.7, width: 0.2, colours: ['#5a2cc0', '#1c54c0', '#b03c9c'] },
      { kind: 'stars', count: 800, to: 1 },
      glow(0.86, 0.33, 0.4, '#9a78ff', 0.35),
      { kind: 'orb', x: 0.86, y: 0.33, radius: 0.17, lit: '#ffd8b8', dark: '#1c1048', surface: 'ringed' },
      { kind: 'orb', x: 0.11, y: 0.2, radius: 0.04, lit: '#d8e8ff', dark: '#1a1c48', surface: 'craters' },
      land('peaks', 0.9, 0.13, '#241a4e', '#070414', '#b9a0ff'),
    ],
  },
  {
    light: '#ffe29a',
    shade: '#2a1e22',
    sky: ['#030208', '#0a0618', '#120a20', '#040208'],
    layers: [
      { kind: 'haze', from: 0.75, to: 0.2, width: 0.22, colours: ['#b0501c', '#a02860', '#3c38b0'] },
      { kind: 'stars', count: 1100, to: 1 },
      { kind: 'galaxy', x: 0.14, y: 0.32, radius: 0.42, core: '#ffe6b0', arms: ['#8ab0ff', '#ffc890', '#ff9ad0'] },
      { kind: 'galaxy', x: 0.89, y: 0.5, radius: 0.16, core: '#fff0e0', arms: ['#9ae0ff', '#c0a8ff'] },
      { kind: 'rays', x: 0.5, y: 0.45, colour: '#ffd890', towards: 0, spread: 6.28 },
    ],
  },
];
