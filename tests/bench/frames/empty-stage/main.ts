import { Application } from 'pixi.js';

const app = new Application();
app.init({ preference: ['canvas'], resizeTo: window }).then(() => {
  document.body.append(app.canvas);
  app.render();
  document.body.dataset.screen = 'stage';
});
