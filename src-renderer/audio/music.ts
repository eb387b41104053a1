import { settings } from '#runtime/settings.ts';
import { mixer } from './mixer.ts';
import { CALM, notesOfBar, stageOfTheme, type Theme } from './score.ts';
import { strike } from './synth.ts';

const themes = import.meta.glob<Theme>('../../assets/music/*.json', { eager: true, import: 'default' });

const LOOK_AHEAD_SECONDS = 0.6;
const WAKE_MS = 200;
const FADE_SECONDS = 0.15;

let mood = CALM;

/** It holds from the next bar. Whoever sets it sets it back to `CALM` on leaving. */
export function setMood(next: typeof mood): void {
  mood = next;
}

/** A small room: the dry sound and a dull, dying echo. */
function room(output: AudioNode, barMs: number): GainNode {
  const { context } = output;
  const input = new GainNode(context);
  const echo = new DelayNode(context, { delayTime: (barMs * 3) / 16 / 1000 });
  const decay = new GainNode(context, { gain: 0.26 });
  input.connect(output);
  input
    .connect(echo)
    .connect(new BiquadFilterNode(context, { frequency: 1600 }))
    .connect(decay)
    .connect(echo);
  decay.connect(output);
  return input;
}

/** Loops a theme, a bar at a time, until the returned function is called. Without focus the mixer's clock stands still, and so does the music. */
export function playTheme(name: string): () => void {
  const theme = themes[`../../assets/music/${name}.json`];
  if (!theme) return () => {};
  let fader: GainNode | undefined;
  let input: GainNode | undefined;
  let bar = 0;
  let barSeconds = 0;
  const timer = setInterval(() => {
    if (settings.musicVolume.value === 0) return;
    const { context, music } = mixer();
    if (context.state !== 'running' || barSeconds > context.currentTime + LOOK_AHEAD_SECONDS) return;
    fader ??= new GainNode(context);
    fader.connect(music);
    input ??= room(fader, theme.barMs);
    barSeconds = Math.max(barSeconds, context.currentTime + 0.05);
    for (const note of notesOfBar(theme, bar++, mood)) strike(input, note.voices, note, barSeconds + note.atMs / 1000);
    barSeconds += stageOfTheme(theme, mood.stage).barMs / 1000;
  }, WAKE_MS);
  return () => {
    clearInterval(timer);
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => fader?.disconnect(), 8000 * FADE_SECONDS);
  };
}
