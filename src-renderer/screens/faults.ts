import { log } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { closeDialogs, tell } from '#widgets/dialogs.tsx';
import { home, route } from './routes.ts';

let recovering = false;

/** Whatever threw, the run is saved as it stands and the player is back on firm ground. */
function recover(error: unknown): void {
  log(
    `Fault on the ${route.peek().name} screen: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`,
  );
  if (recovering) return;
  recovering = true;
  closeDialogs();
  try {
    home();
  } finally {
    // A broken scene may throw again as it closes; the second time there is nothing left to close.
    home();
    void tell(t('problem.title'), t('problem.internal')).then(() => {
      recovering = false;
    });
  }
}

export function catchFaults(): void {
  // An event without an error is a warning of the browser's, such as a resize that took two rounds.
  addEventListener('error', (event) => event.error && recover(event.error));
  addEventListener('unhandledrejection', (event) => recover(event.reason));
}
