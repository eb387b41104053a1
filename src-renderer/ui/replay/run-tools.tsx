import type { ToolProps } from '../../engine/game-module.ts';
import { Button } from '../kit/controls.tsx';
import { go } from '../routes.ts';

/** A game's own ways to look at a run, such as a review; without `run`, its tools that need none. */
export function RunTools({ loaded, run }: Pick<ToolProps, 'loaded' | 'run'>) {
  const tools = loaded.module.tools?.filter(({ place }) => place === (run ? 'run' : 'menu')) ?? [];
  return (
    <>
      {tools.map((tool) => (
        <Button
          key={tool.id}
          kind={run ? undefined : 'quiet'}
          icon={tool.opensDocuments ? 'folder' : run ? 'search' : 'pencil'}
          onClick={() => go({ name: 'tool', loaded, tool, run })}
        >
          {loaded.entry.t(`tool.${tool.id}`)}
        </Button>
      ))}
    </>
  );
}
