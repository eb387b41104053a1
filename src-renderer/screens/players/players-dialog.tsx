import type { Player } from '#core/host-api.ts';
import { initialOf } from '#core/player-name.ts';
import { seedFromText } from '#core/run/random.ts';
import { ask } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { Button } from '#widgets/controls.tsx';
import { confirm, openDialog } from '#widgets/dialogs.tsx';
import { Name } from '#widgets/hud.tsx';
import { Icon } from '#widgets/icon.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { orReport } from '../problems.ts';
import { home } from '../routes.ts';
import { player, players, selectPlayer } from './current.ts';
import { askName, welcome } from './name-dialog.tsx';

export function Avatar({ name }: { name: string }) {
  return (
    <span class="avatar" style={{ '--hue': seedFromText(name) % 360 }} aria-hidden="true">
      {initialOf(name)}
    </span>
  );
}

async function remove(subject: Player, close: () => void): Promise<void> {
  const question = {
    title: t('players.delete'),
    text: t('players.delete.text', { name: subject.name }),
    yes: t('delete'),
  };
  if (!(await confirm({ ...question, danger: true }))) return;
  if (orReport(await ask('deletePlayer', { playerId: subject.id })) === undefined) return;
  players.value = players.peek().filter(({ id }) => id !== subject.id);
  if (player.peek()?.id !== subject.id) return;
  home();
  await selectPlayer(players.peek()[0]);
  if (player.peek()) return;
  close();
  await welcome();
}

function PlayersDialog({ close }: { close(): void }) {
  const choose = async (chosen: Player | undefined) => {
    if (!chosen) return;
    await selectPlayer(chosen);
    close();
  };
  return (
    <Dialog title={t('players.title')} onBack={close} class="narrow">
      <ul class="column scrolls player-list">
        {players.value.map((each) => (
          <li key={each.id} class="row">
            <button
              type="button"
              class="button grow"
              data-autofocus={each.id === player.value?.id || undefined}
              onClick={() => choose(each)}
            >
              <Avatar name={each.name} />
              <Name>{each.name}</Name>
              {each.id === player.value?.id && <Icon name="check" />}
            </button>
            <Button
              kind="quiet"
              icon="pencil"
              title={`${t('players.rename')}: ${each.name}`}
              onClick={() => askName(each)}
            />
            <Button
              kind="quiet"
              icon="bin"
              title={`${t('players.delete')}: ${each.name}`}
              onClick={() => remove(each, close)}
            />
          </li>
        ))}
      </ul>
      <footer class="buttons">
        <Button kind="quiet" onClick={close}>
          {t('close')}
        </Button>
        <Button kind="primary" icon="plus" onClick={() => askName().then(choose)}>
          {t('players.add')}
        </Button>
      </footer>
    </Dialog>
  );
}

function changePlayer(): void {
  void openDialog((close) => <PlayersDialog close={close} />);
}

/** Who is playing, and the way to change that. */
export function PlayerChip() {
  const name = player.value?.name;
  if (name === undefined) return null;
  return (
    <button type="button" class="button quiet player-chip" onClick={changePlayer}>
      <Avatar name={name} />
      <span>
        <Name>{name}</Name>
        <small>{t('players.change')}</small>
      </span>
    </button>
  );
}
