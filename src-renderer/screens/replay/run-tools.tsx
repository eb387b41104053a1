import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { remember } from '../launcher/choices.ts';
import type { RunRequest } from '../play/runs.ts';
import { go } from '../routes.ts';

interface RunToolsProps extends Pick<ToolProps, 'loaded' | 'run'> {
  setup?: RunRequest;
  /** The run's second player, who plays on from it too. */
  second?: RunRequest['second'];
}

/** A game's own ways to look at a run, such as a review; without `run`, its tools that need none. */
export function RunTools({ loaded, run, setup, second }: RunToolsProps) {
  const tools = (loaded.module.tools ?? []).filter(({ place, when }) =>
    run ? place === 'run' && (when?.(run.recording.mode) ?? true) : place === 'menu',
  );
  return (
    <span class="run-tools">
      {tools.map((tool) => (
        <Button
          key={tool.id}
          kind={run ? undefined : 'quiet'}
          icon={tool.opensDocuments ? 'folder' : run ? 'search' : 'pencil'}
          onClick={() => {
            // The menu is then as it was when the player comes back to it.
            if (setup) remember(setup);
            go({ name: 'tool', loaded, tool, run, setup, second });
          }}
        >
          {loaded.entry.t(`tool.${tool.id}`)}
        </Button>
      ))}
    </span>
  );
}
