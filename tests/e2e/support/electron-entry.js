// Starts the built app in real Electron, but holds its window on a blank page until the test has prepared it.
// A reload would not do, since the command line is handed to the first page only.
import { app } from 'electron';

const prepared = new Promise((resolve) => app.once('test-prepared', resolve));
app.once('browser-window-created', (_event, window) => {
  window.loadURL = async (address) => {
    await window.webContents.loadURL('about:blank');
    await prepared;
    await window.webContents.loadURL(address);
  };
});
await import('../../../dist/probed/main/electron.js');
