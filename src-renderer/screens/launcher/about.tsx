import icon from '#assets/icon.svg?no-inline';
import { entries } from '#games/registry.ts';
import { t } from '#i18n/text.ts';
import { CloseFooter, openDialog } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { version } from '../../../package.json';
import { accented } from '../entries.ts';

export function showAbout(): void {
  void openDialog((close) => (
    <Dialog title={`${t('igroteka')} ${version}`} onBack={close} class="about">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it */}
      <section class="column scrolls" tabIndex={0} aria-label={t('about')}>
        <div class="row">
          <img src={icon} alt="" />
          <p class="lead">{t('about.text')}</p>
        </div>
        <dl>
          {entries.map((entry) => (
            <div key={entry.game.id} style={accented(entry)}>
              <dt class="accent">{entry.t('name')}</dt>
              <dd>{entry.t('about')}</dd>
            </div>
          ))}
        </dl>
        <small>{t('about.credits')}</small>
      </section>
      <CloseFooter close={close} />
    </Dialog>
  ));
}
