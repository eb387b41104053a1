import { lerp } from '#graphics/easing.ts';
import { disc, evenGradient, withStops } from '#graphics/paint.ts';
import { type Brush, faded, shine, TALL, wander } from './brush.ts';
import type { Layers } from './layers.ts';

export function stars({ pen, wide, random }: Brush, { count, to }: Layers['stars']): void {
  for (let star = 0; star < count; star++) {
    const [x, depth, size] = [random.between(0, wide), random.next(), random.next() ** 7];
    const colour = random.pick(['#ffffff', '#c8dcff', '#ffe8c8']);
    pen.fillStyle = faded(colour, random.between(0.3, 1) * (1 - depth ** 3));
    pen.fill(disc(x, depth * to * TALL, 0.6 + 1.5 * size));
    if (size > 0.7) shine(pen, x, depth * to * TALL, 12, colour, 0.5);
  }
}

export function glow({ pen, wide }: Brush, { x, y, radius, colour, alpha, stretch }: Layers['glow']): void {
  shine(pen, x * wide, y * TALL, radius * TALL, colour, alpha, stretch);
}

/** One half of a planet's rings: the far one from π, or the near one from 0. */
function rings({ pen }: Brush, radius: number, colour: string, from: number): void {
  for (let band = 0; band < 22; band++) {
    const reach = radius * (1.3 + band * 0.036);
    pen.lineWidth = radius * 0.02;
    pen.strokeStyle = faded(colour, band === 13 ? 0.05 : 0.42 + 0.25 * Math.sin(band * 1.9));
    pen.beginPath();
    pen.ellipse(0, 0, reach, reach * 0.24, 0, from, from + Math.PI);
    pen.stroke();
  }
}

export function orb(brush: Brush, { x, y, radius: size, lit, dark, surface }: Layers['orb']): void {
  const { pen, wide, random } = brush;
  const radius = size * TALL;
  const shading = () => pen.createRadialGradient(-radius * 0.3, -radius * 0.5, radius * 0.2, 0, 0, radius * 1.15);
  pen.translate(x * wide, y * TALL);
  pen.rotate(-0.35);
  if (surface === 'ringed') rings(brush, radius, lit, Math.PI);
  pen.save();
  pen.clip(disc(0, 0, radius));
  pen.fillStyle = withStops(shading(), [0, lit], [1, dark]);
  pen.fill(disc(0, 0, radius));
  for (let mark = 0; surface && mark < 26; mark++) {
    const [across, down] = [random.between(-radius, radius), random.between(-radius, radius)];
    pen.fillStyle = faded(
      surface === 'ringed' ? random.pick([dark, '#c05a70']) : '#46548c',
      random.between(0.05, 0.18),
    );
    if (surface === 'ringed') pen.fillRect(-radius, down, 2 * radius, radius * random.between(0.02, 0.16));
    else pen.fill(disc(across, down, radius * random.between(0.05, 0.26)));
  }
  pen.restore();
  if (surface === 'ringed') rings(brush, radius, lit, 0);
}

export function rays({ pen, wide, random }: Brush, { x, y, colour, towards, spread }: Layers['rays']): void {
  const reach = 1.35 * TALL;
  pen.translate(x * wide, y * TALL);
  pen.globalCompositeOperation = 'screen';
  pen.fillStyle = withStops(
    pen.createRadialGradient(0, 0, 0, 0, 0, reach),
    [0, faded(colour, 0.075)],
    [1, faded(colour, 0)],
  );
  for (let ray = 0; ray < 14 + 5 * spread; ray++) {
    const [angle, width] = [towards + spread * random.between(-0.5, 0.5), random.between(0.004, 0.035)];
    // A wide wedge under a narrow one softens its edge.
    for (const half of [width, width / 2]) {
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, reach, angle - half, angle + half);
      pen.fill();
    }
  }
}

export function aurora({ pen, wide, random }: Brush, { y, height, foot, top }: Layers['aurora']): void {
  const hem = wander(random, 1300, 3, 0.4);
  const folds = wander(random, 420, 6, 0.72);
  pen.globalCompositeOperation = 'screen';
  pen.fillStyle = withStops(
    pen.createLinearGradient(0, 0, 0, -1),
    [0, faded(foot, 0)],
    [0.07, faded(foot, 0.9)],
    [0.4, faded(top, 0.35)],
    [1, faded(top, 0)],
  );
  for (let x = -100; x < wide; x += 3) {
    pen.save();
    pen.globalAlpha = Math.max(0.03, 0.3 + 0.42 * folds(x));
    pen.transform(1, 0, -50, height * TALL * (1 + 0.5 * folds(x + 90)), x, y * TALL + 170 * hem(x));
    pen.fillRect(0, -1, 9, 1);
    pen.restore();
  }
}

export function haze({ pen, wide, random }: Brush, { from, to, width, colours }: Layers['haze']): void {
  for (let cloud = 0; cloud < 46; cloud++) {
    const along = random.next();
    const y = (lerp(from, to, along) + width * random.between(-1, 1)) * TALL;
    shine(pen, along * wide, y, width * TALL * random.between(0.4, 1.3), random.pick(colours), 0.3, 0.25 / width);
  }
}

export function galaxy({ pen, wide, random }: Brush, { x, y, radius: size, core, arms }: Layers['galaxy']): void {
  const radius = size * TALL;
  pen.translate(x * wide, y * TALL);
  pen.rotate(random.between(-0.7, -0.4));
  shine(pen, 0, 0, radius * 0.5, core, 1, 2);
  for (let star = 0; star < 12 * radius; star++) {
    const out = random.next() ** 1.3;
    const angle = (star % 2) * Math.PI + out * 7.5 + random.between(-0.7, 0.7) * random.next();
    const [across, down] = [Math.cos(angle) * out * radius, Math.sin(angle) * out * radius * 0.48];
    const colour = out < 0.2 ? core : random.pick(arms);
    if (star % 21 === 0) shine(pen, across, down, radius * 0.11, colour, 0.22 * (1.1 - out));
    pen.fillStyle = faded(colour, random.between(0.2, 1.1 - out * 0.6));
    pen.fillRect(across, down, 1.4, 1.4);
  }
  shine(pen, 0, 0, radius * 0.14, '#ffffff', 1, 1.8);
}

export function motes({ pen, wide, random }: Brush, { count, from, to, size, colour }: Layers['motes']): void {
  for (let mote = 0; mote < count; mote++) {
    const [x, y] = [random.between(0, wide), random.between(from, to) * TALL];
    const radius = size * TALL * (0.3 + random.next() ** 3);
    shine(pen, x, y, radius * 2, colour, 0.55);
    pen.fillStyle = evenGradient(pen, [x, y - radius, x, y + radius], faded('#ffffff', 0.8), faded(colour, 0.4));
    pen.fill(disc(x, y, radius * 0.25));
  }
}
