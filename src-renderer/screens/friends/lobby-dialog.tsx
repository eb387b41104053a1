import type { Code } from '#core/friends/code.ts';
import { CODE_MINUTES, type Meeting } from '#core/friends/link-api.ts';
import { t } from '#i18n/text.ts';
import { loadGame } from '#runtime/load-game.ts';
import { Button } from '#widgets/controls.tsx';
import { CloseFooter, closeDialogs, openDialog } from '#widgets/dialogs.tsx';
import { useLoaded } from '#widgets/hooks.ts';
import { Dialog } from '#widgets/layer.tsx';
import { entryOf, modeName, pictureOf } from '../entries.ts';
import { desktop } from '../files.ts';
import { usualRequest } from '../launcher/choices.ts';
import { showHowToPlay } from '../play/how-to-play.tsx';
import { beginGame } from '../play/runs.ts';
import { seriesSaver } from '../play/series.ts';
import { currentPlayer } from '../players/current.ts';
import { wordProblem } from '../problems.ts';
import { holdLink } from './current-friend.ts';
import { Lobby, type Terms } from './lobby.ts';
import { Seeking } from './seeking.tsx';
import './friends.css';

/** Who is being looked for: whoever has a code, or a known friend. */
export type Sought = { code: Code } | { name: string };

interface LobbyProps {
  lobby: Lobby;
  close(): void;
}

function Searching({ role, sought, close }: LobbyProps & { role: Meeting['role']; sought: Sought }) {
  const own = currentPlayer().name;
  const code = role === 'inviter' && 'code' in sought ? sought.code : undefined;
  const note = 'name' in sought ? t(`friend.${role}-note`, { name: sought.name }) : t('friend.looking');
  return (
    <Dialog title={t(role === 'inviter' ? 'friend.invite' : 'friend.join')} onBack={close} class="lobby">
      <Seeking own={own} other={'name' in sought ? sought.name : undefined} />
      {code && <output class="invite-code">{code.text}</output>}
      <p class="dim">{code ? t('friend.code-note', { minutes: CODE_MINUTES }) : note}</p>
      <footer class="buttons">
        <Button kind="quiet" onClick={close}>
          {t('cancel')}
        </Button>
        {code && (
          <Button icon="copy" isDefault onClick={() => desktop.copyText(code.text)}>
            {t('friend.copy')}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function TermsOfPlay({ lobby, close, terms, name }: LobbyProps & { terms: Terms; name: string }) {
  const { game, mode, options } = terms.recording;
  const entry = entryOf(game);
  const module = useLoaded(game, () => loadGame(entry))?.module;
  const { here, there } = lobby.agreed.value;
  const agree = async () => {
    const usual = usualRequest(entry, mode).options;
    lobby.agree((await loadGame(entry)).module.prepareOptions?.(mode, usual) ?? usual);
  };
  return (
    <Dialog title={`${entry.t('name')} · ${modeName(entry, mode)}`} onBack={close} class="lobby terms">
      <Seeking own={currentPlayer().name} other={name} met />
      <div class="row terms-goal">
        <img src={pictureOf(entry, mode)} alt="" />
        <div class="column">
          <p>{entry.t(`mode.${mode}.goal`)}</p>
          <b class="accent">{t('series.length', { wins: terms.firstTo })}</b>
        </div>
      </div>
      {module?.OptionsForm && (
        <div class="column scrolls terms-options">
          <div class="column" inert>
            <module.OptionsForm mode={mode} options={options} bests={new Map()} withFriend onChange={() => {}} />
          </div>
        </div>
      )}
      <footer class="buttons">
        <Button kind="quiet" icon="help" onClick={() => showHowToPlay({ entry, mode, options, withFriend: true })}>
          {t('how-to-play')}
        </Button>
        <small class="grow" role="status">
          {there ? t('friend.agreed', { name }) : here && t('friend.waiting', { name })}
        </small>
        <Button kind="quiet" onClick={close}>
          {t('cancel')}
        </Button>
        <Button kind={here ? undefined : 'primary'} icon="check" isDefault onClick={agree}>
          {t('friend.agree')}
        </Button>
      </footer>
    </Dialog>
  );
}

function LobbyDialog(props: LobbyProps & { role: Meeting['role']; sought: Sought }) {
  const { lobby, close } = props;
  const [problem, terms, name] = [lobby.problem.value, lobby.terms.value, lobby.name.value];
  if (!problem) return terms && name ? <TermsOfPlay {...props} terms={terms} name={name} /> : <Searching {...props} />;
  return (
    <Dialog title={t('problem.title')} onBack={close} class="narrow">
      <p role="alert">{wordProblem(problem)}</p>
      <CloseFooter close={close} label={t('ok')} />
    </Dialog>
  );
}

/** Finds the friend, has both agree, and starts the game. The inviter brings the terms. */
export async function meet(meeting: Meeting, sought: Sought, terms?: Terms): Promise<void> {
  const lobby = new Lobby(meeting, terms);
  lobby.onAgreement = ({ link, name, recording, series }) => {
    closeDialogs();
    if (series.friend) holdLink(series.friend.key, link);
    void beginGame(seriesSaver(recording, series, { player: currentPlayer(), second: null }, name));
  };
  await openDialog((close) => <LobbyDialog lobby={lobby} role={meeting.role} sought={sought} close={close} />);
  lobby.leave();
}
