import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '#i18n/text.ts';
import { Button } from './controls.tsx';

/** Folds away options that few players change. It starts `open` when one of them is not at its default. */
export function MoreOptions({ open = false, children }: { open?: boolean; children: ComponentChildren }) {
  const [opened, setOpened] = useState(false);
  if (open || opened) return <>{children}</>;
  return (
    <div class="row more-options">
      <Button kind="quiet" icon="sliders" onClick={() => setOpened(true)}>
        {t('more-options')}
      </Button>
    </div>
  );
}
