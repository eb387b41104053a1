import { AboveTextures } from './above/textures.ts';
import { ChaseTextures } from './chase/textures.ts';

/** The textures of both viewpoints. A viewpoint bakes nothing until it is shown. */
export class RaceTextures {
  readonly above = new AboveTextures();
  readonly chase = new ChaseTextures();
  private users = 0;

  /** A new run's scene is made just before the last one's is destroyed. Sharing lets a restart bake nothing. */
  static take(forPlay: boolean): RaceTextures {
    const textures = forPlay ? inPlay : new RaceTextures();
    textures.users++;
    return textures;
  }

  leave(): void {
    if (--this.users > 0) return;
    this.above.free();
    this.chase.free();
  }
}

const inPlay = new RaceTextures();
