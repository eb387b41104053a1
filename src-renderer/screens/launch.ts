import type { Boot, Launch } from '#core/host-api.ts';
import { ok } from '#core/result.ts';
import { modeOf } from '#core/run/game.ts';
import { ask } from '#host/host.ts';
import { languageReady } from '#i18n/language.ts';
import { t } from '#i18n/text.ts';
import { launchLanguage } from '#runtime/settings.ts';
import { closeDialogs, tell } from '#widgets/dialogs.tsx';
import { entryOf } from './entries.ts';
import { invite } from './friends/invite.tsx';
import { joinByCode } from './friends/join.tsx';
import { focusedGame } from './launcher/card.tsx';
import { usualRequest } from './launcher/choices.ts';
import { openFile } from './opening.ts';
import { resumeRun, startRun } from './play/runs.ts';
import {
  addPlayer,
  player,
  playerCalled,
  players,
  progress,
  refreshProgress,
  seatPlayer,
  selectPlayer,
  waitingRun,
} from './players/current.ts';
import { welcome } from './players/name-dialog.tsx';
import { report, wordProblem } from './problems.ts';
import { home, session } from './routes.ts';
import { showRestored } from './settings/data-page.tsx';

async function choosePlayer(name: string | undefined): Promise<void> {
  if (name === undefined) return;
  // Another instance may have added the player since this window opened.
  const stored = playerCalled(name) ? undefined : await ask('players', {});
  if (stored?.ok && stored.value.length > players.peek().length) players.value = stored.value;
  const known = playerCalled(name);
  const named = known ? ok(known) : await addPlayer(name);
  if (!named.ok) void report(named.problem);
  else if (named.value.id !== player.peek()?.id) {
    home();
    await selectPlayer(named.value);
  }
}

async function play({ play: wanted, seed, file, invite: invited, join }: Launch): Promise<void> {
  if (file) await openFile(file);
  else if (invited) void invite(usualRequest(entryOf(invited.game), invited.mode), invited.code);
  else if (join) void joinByCode(join);
  else if (wanted) {
    const entry = entryOf(wanted.game);
    await refreshProgress();
    const waiting = waitingRun(wanted.game, wanted.mode);
    const { defaults } = modeOf(entry.game, wanted.mode);
    if (waiting) await resumeRun(waiting.id, 'paused');
    else await startRun({ entry, mode: wanted.mode, options: defaults, second: null, seed });
  }
}

async function reportAll({ problems }: Launch): Promise<void> {
  if (problems.length > 0) await tell(t('problem.title'), problems.map(wordProblem).join(' '));
}

/** `show` puts the interface on screen: after a game named on the command line has opened, so that the launcher does not flash by. */
export async function firstLaunch({ launch, notices, last, ...boot }: Boot, show: () => void): Promise<void> {
  launchLanguage.value = launch.language;
  players.value = boot.players;
  if (last)
    seatPlayer(
      boot.players.find(({ id }) => id === last.playerId),
      last.settings,
      last.progress,
    );
  await choosePlayer(launch.player);
  if (!player.peek() && boot.players[0]) await selectPlayer(boot.players[0]);
  await languageReady();
  // After a crash or a reload, the game that was interrupted is the one in front of the player.
  const [latest] = progress.peek().waiting.toSorted((a, b) => b.date.localeCompare(a.date));
  if (latest) focusedGame.value = entryOf(latest.game);

  const straightIn = player.peek() && notices.length === 0 && launch.problems.length === 0 && !launch.file;
  if (straightIn) await play(launch);
  show();
  if (straightIn) return showRestored();
  for (const notice of notices) await tell(t('notice.title'), wordProblem(notice));
  await reportAll(launch);
  await showRestored();
  if (!player.peek()) await welcome();
  await play(launch);
}

/** A second start of the program hands its command line to this window. */
export async function followLaunch(launch: Launch): Promise<void> {
  if (launch.language) launchLanguage.value = launch.language;
  session.peek()?.pause();
  await reportAll(launch);
  await choosePlayer(launch.player);
  if (!player.peek() || !(launch.play || launch.file || launch.invite || launch.join)) return;
  closeDialogs();
  await play(launch);
}
