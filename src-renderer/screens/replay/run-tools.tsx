import type { ToolProps } from '#runtime/game-module.ts';
import { Button } from '#widgets/controls.tsx';
import { remember } from '../launcher/choices.ts';
import type { RunRequest } from '../play/runs.ts';
import { go } from '../routes.ts';

/** A game's own ways to look at a run, such as a review; without `run`, its tools that need none. */
export function RunTools({ loaded, run, setup }: Pick<ToolProps, 'loaded' | 'run'> & { setup?: RunRequest }) {
  const tools = loaded.module.tools?.filter(({ place }) => place === (run ? 'run' : 'menu')) ?? [];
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
            go({ name: 'tool', loaded, tool, run, setup });
          }}
        >
          {loaded.entry.t(`tool.${tool.id}`)}
        </Button>
      ))}
    </span>
  );
}
