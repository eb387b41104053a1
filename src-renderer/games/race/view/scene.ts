import { Container, Graphics } from 'pixi.js';
import type { RaceEvent } from '#core/games/race/state.ts';
import { clamp } from '#graphics/easing.ts';
import type { SceneSize } from '#graphics/stage.ts';
import type { Frame } from '#runtime/frame-loop.ts';
import type { Scene } from '#runtime/game-module.ts';
import type { RaceModel, RaceView } from '../model/model.ts';
import type { Pane } from '../model/pane.ts';
import { AboveView } from './above/above-view.ts';
import { ChaseView } from './chase/chase-view.ts';
import type { PaneView } from './pane-view.ts';
import { Sounds } from './sounds.ts';
import { RaceTextures } from './textures.ts';

const CARD_TILT = 0.36;

export class RaceScene implements Scene<RaceEvent> {
  readonly root = new Container();
  private readonly view: RaceView;
  private readonly model: Readonly<RaceModel>;
  private readonly textures: RaceTextures;
  private readonly sounds: Sounds[];
  private paneViews: PaneView[] = [];
  private builtFor: Pick<RaceModel, 'panes' | 'viewpoint' | 'map'> | undefined;
  private saidTone: string | undefined;

  constructor(view: RaceView, model: Readonly<RaceModel>) {
    this.view = view;
    this.model = model;
    this.textures = RaceTextures.take(view.purpose === 'play');
    this.sounds = model.panes.map(
      ({ racer }, index) => new Sounds(view.sound, view.state, racer, index, model.panes.length),
    );
  }

  resize(size: SceneSize): void {
    this.root.scale.set(1 / size.resolution);
    const camera = this.model.panes[0]?.above;
    if (this.view.purpose !== 'card' || !camera) return;
    this.root.pivot.set(camera.width / 2, camera.height / 2);
    this.root.position.set(size.width / 2, size.height / 2);
    this.root.rotation = CARD_TILT;
  }

  reset(): void {
    for (const paneView of this.paneViews) paneView.clear();
    for (const sounds of this.sounds) sounds.reset();
  }

  onEvent(event: RaceEvent): void {
    const { view } = this;
    const { panes } = this.model;
    for (const paneView of this.paneViews) paneView.onEvent(event, view.state);
    const index = panes.findIndex(({ racer }) => racer === (event.racer ?? 0));
    if (index < 0) return;
    this.sounds[index]?.onEvent(event);
    const pad = panes.length === 1 ? undefined : index === 0 ? 0 : 1;
    if (event.type === 'hit') view.rumble(clamp(0.4 + event.damage / 60), 260, pad);
    else if (['rail', 'skid', 'bump', 'boost'].includes(event.type)) view.rumble(0.35, 180, pad);
  }

  draw(frame: Frame): boolean {
    const { state } = this.view;
    const { panes, viewpoint, map } = this.model;
    if (panes !== this.builtFor?.panes || viewpoint !== this.builtFor.viewpoint || map !== this.builtFor.map) {
      this.unbuild();
      this.builtFor = { panes, viewpoint, map };
      this.paneViews = panes.map((pane) => this.build(pane));
    }
    for (const sounds of this.sounds) sounds.follow(state);
    const notice = panes[0]?.notice;
    if (notice && notice.tone !== this.saidTone) this.view.announce(notice.text);
    this.saidTone = notice?.tone;
    return this.paneViews.map((paneView) => paneView.draw(state, frame)).includes(true);
  }

  destroy(): void {
    this.unbuild();
    this.root.destroy();
    this.textures.leave();
  }

  private build(pane: Pane): PaneView {
    const { model, textures } = this;
    const paneView =
      model.viewpoint === 'above'
        ? new AboveView(textures.above, model, pane, this.view.state)
        : new ChaseView(textures.chase, model, pane);
    const frame = this.root.addChild(new Container({ x: pane.left, children: [paneView.root] }));
    if (model.panes.length > 1) {
      paneView.root.mask = frame.addChild(new Graphics().rect(0, 0, pane.lens.width, pane.lens.height).fill());
    }
    return paneView;
  }

  private unbuild(): void {
    for (const paneView of this.paneViews.splice(0)) paneView.destroy();
    for (const frame of this.root.removeChildren()) frame.destroy({ children: true });
  }
}
