import { useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { t } from '#i18n/text.ts';
import type { GameEntry } from '#runtime/game-module.ts';
import { Button, Tiles } from '#widgets/controls.tsx';
import { openDialog } from '#widgets/dialogs.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { Portrait } from '#widgets/portrait.tsx';
import { modeName } from '../entries.ts';
import { startFromMenu } from '../launcher/start.ts';
import { hasBeaten, nextRung, rivalRequest } from './goals.ts';
import './ladder.css';

function Ladder({ entry, close }: { entry: GameEntry; close(): void }) {
  const { ladder } = entry.game;
  const reached = Math.min(nextRung(entry), ladder.length - 1);
  const [chosen, setChosen] = useState(reached);
  const { rival } = at(ladder, chosen);
  const request = rivalRequest(entry, chosen);
  const isOpen = chosen <= reached;
  const rungs = ladder.map((rung, index) => ({
    value: index,
    label: t(`rival.${rung.rival}`),
    content: (
      <>
        <Portrait rival={rung.rival} hidden={index > reached} />
        {t(`rival.${rung.rival}`)}
        {hasBeaten(entry, rung) && (
          <span class="beaten" role="img" aria-label={t('ladder.beaten')}>
            <Icon name="check" />
          </span>
        )}
      </>
    ),
  }));
  const play = () => {
    close();
    void startFromMenu(request);
  };
  return (
    <Dialog title={`${entry.t('name')} · ${t('ladder')}`} onBack={close} class="ladder">
      <Tiles
        label={t('ladder')}
        class="rungs"
        columns={ladder.length}
        autofocus
        value={chosen}
        options={rungs}
        onChange={setChosen}
      />
      <div class="row rival-card">
        <Portrait rival={rival} hidden={!isOpen} />
        <div class="column">
          <h3>
            {t(`rival.${rival}`)} <small>{t(`rival.${rival}.who`)}</small>
          </h3>
          <p class="speech">
            {isOpen
              ? t(`rival.${rival}.hello`)
              : t('ladder.locked', { name: t(`rival.${at(ladder, chosen - 1).rival}`) })}
          </p>
          <p class="dim">{entry.t(`rival.${rival}`)}</p>
        </div>
      </div>
      <footer class="buttons">
        <Button kind="quiet" onClick={close}>
          {t('close')}
        </Button>
        <Button kind="primary" icon="play" isDefault disabled={!isOpen} onClick={play}>
          {`${t('play')}: ${modeName(entry, request.mode)}`}
        </Button>
      </footer>
    </Dialog>
  );
}

/** The next rival, who opens the ladder. */
export function NextRival({ entry }: { entry: GameEntry }) {
  const { ladder } = entry.game;
  const next = nextRung(entry);
  const { rival } = at(ladder, Math.min(next, ladder.length - 1));
  return (
    <button
      type="button"
      class="next-rival"
      onClick={() => openDialog((close) => <Ladder entry={entry} close={close} />)}
    >
      <Portrait rival={rival} />
      <span class="grow">
        <small>{t(next < ladder.length ? 'ladder.next' : 'ladder.done')}</small>
        <strong>{t(`rival.${rival}`)}</strong>
      </span>
      <span class="rung-dots" aria-hidden="true">
        {ladder.map((rung) => (
          <i key={rung.rival} class={hasBeaten(entry, rung) ? 'lit' : undefined} />
        ))}
      </span>
    </button>
  );
}
