import { useState } from 'preact/hooks';
import type { Line } from '#core/games/checkers/bot/review.ts';
import { newContest, positionAt } from '#core/games/checkers/contest.ts';
import { checkers } from '#core/games/checkers/game.ts';
import type { Options } from '#core/games/checkers/options.ts';
import { recordingOf } from '#core/games/checkers/pdn/save.ts';
import { MAX_SEED } from '#core/run/random.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { openDialog, tell } from '#widgets/dialogs.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { GameForm } from '../hud/options-form.tsx';
import { t } from '../text.ts';

function PlayOnDialog({ first, close }: { first: Options; close(options?: Options): void }) {
  const [options, setOptions] = useState(first);
  return (
    <Dialog title={t('play-on')} class="narrow" onBack={() => close()}>
      <GameForm fromPosition options={options} onChange={setOptions} />
      <footer class="buttons">
        <Button onClick={() => close()}>{t('cancel')}</Button>
        <Button kind="primary" icon="play" isDefault onClick={() => close(options)}>
          {t('play')}
        </Button>
      </footer>
    </Dialog>
  );
}

/** Asks who is to play, offering `players`, and goes on from the end of `line`. Resolves to the answer. */
export async function playOn(
  line: Line,
  players: Options,
  playFrom: ToolProps['playFrom'],
): Promise<Options | undefined> {
  const position = positionAt(line, line.moves.length);
  if (newContest(line.rules, position).outcome || position.white === 0 || position.black === 0) {
    await tell(t('play-on'), t('play-on.over'));
    return undefined;
  }
  const options = await openDialog<Options>((close) => <PlayOnDialog first={players} close={close} />);
  if (options) playFrom(recordingOf(checkers, line, options, Math.floor(Math.random() * MAX_SEED)));
  return options;
}
