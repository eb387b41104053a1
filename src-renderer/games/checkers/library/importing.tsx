import { useEffect, useState } from 'preact/hooks';
import { RULE_SET_IDS } from '#core/games/checkers/rule-sets.ts';
import type { ImportState, LibraryAccess, Preview } from '#core/library-api.ts';
import { t as common } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { ToolProps } from '#runtime/game-module.ts';
import { Button, Stepper } from '#widgets/controls.tsx';
import { openDialog, tell } from '#widgets/dialogs.tsx';
import { Meter, Name } from '#widgets/hud.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { wordProblem } from '../model/words.ts';
import { t } from '../text.ts';
import { Answers } from './dialogs.tsx';

const WATCH_MS = 150;
/** The likeliest to be mistaken for each other stand side by side. */
const ENCODINGS = {
  'windows-1250': 'central',
  'windows-1252': 'western',
  'windows-1251': 'cyrillic',
  'utf-8': 'unicode',
  'koi8-r': 'cyrillic',
  ibm866: 'dos',
  'koi8-u': 'cyrillic',
  'windows-1257': 'baltic',
  'windows-1254': 'turkish',
} as const;

type Document = NonNullable<ToolProps['document']>;
type Choices = { encoding: string; rules?: string };

/** A screen that is returned to is handed its document again. */
const offered = new WeakSet<Document>();

function ImportForm(props: { name: string; first: Preview; library: LibraryAccess; close(choices?: Choices): void }) {
  const { name, first, library, close } = props;
  const [encoding, setEncoding] = useState(first.encoding);
  const [names, setNames] = useState(first.names);
  const [rules, setRules] = useState<string>();
  const chooseEncoding = async (chosen: string) => {
    setEncoding(chosen);
    setNames((await library('previewImport', { encoding: chosen }))?.names ?? []);
  };
  const encodings = Object.entries(ENCODINGS).map(([value, kind]) => ({
    value,
    label: t(`encoding.${kind}`, { name: value }),
  }));
  const ruleSets = RULE_SET_IDS.map((id) => ({ value: id, label: t(`mode.${id}`) }));
  return (
    <Dialog title={t('library.import.title', { name })} onBack={close} class="library-import">
      {first.guessed && <p>{t('library.import.guess')}</p>}
      {names.length > 0 && (
        <ul aria-label={t('library.import.names')} aria-live="polite">
          {names.map((each) => (
            <li key={each}>
              <Name>{each}</Name>
            </li>
          ))}
        </ul>
      )}
      {first.guessed && (
        <Stepper label={t('library.encoding')} value={encoding} options={encodings} onChange={chooseEncoding} />
      )}
      <Stepper<string | undefined>
        label={t('rules')}
        value={rules}
        options={[{ value: undefined, label: t('library.own-rules') }, ...ruleSets]}
        onChange={setRules}
      />
      <Answers yes={t('library.import')} close={close} confirm={() => close({ encoding, rules })} />
    </Dialog>
  );
}

/** True once an import has begun. One sound game in a sure encoding needs no questions. */
async function offerImport(library: LibraryAccess, name: string): Promise<boolean> {
  const first = await library('previewImport', {});
  if (!first) return false;
  const plain = first.games !== 'many' && !first.guessed && !first.problem;
  const choices = plain
    ? { encoding: first.encoding }
    : await openDialog<Choices>((close) => <ImportForm name={name} first={first} library={library} close={close} />);
  return (
    choices !== undefined &&
    (await library('startImport', { name: name.replace(/(?<=\S)\.\w+$/, ''), ...choices })) === null
  );
}

/** Imports `document`, and follows any import that is under way, such as one begun on an earlier visit. */
export function useImport(
  { library, document }: ToolProps,
  onDone: (collection: number) => void,
): ImportState | undefined {
  const [state, setState] = useState<ImportState>();
  const [begun, setBegun] = useState(0);
  useEffect(() => {
    if (!document || offered.has(document)) return;
    offered.add(document);
    void offerImport(library, document.name).then((started) => started && setBegun(begun + 1));
  }, [document]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const watch = async () => {
      const now = await library('watchImport', {});
      if (!wanted) return;
      setState(now && !now.outcome ? now : undefined);
      if (!now) return;
      const { outcome, name, games, faulty } = now;
      if (!outcome) timer = setTimeout(watch, WATCH_MS);
      else if (!outcome.ok)
        void tell(name, common.find(`problem.${outcome.problem.code}`) ?? wordProblem(outcome.problem));
      else {
        if (games !== 1) toast(games === 0 ? t('library.import.known') : t('library.import.done', { games, faulty }));
        onDone(outcome.value);
      }
    };
    void watch();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [begun]);
  return state;
}

export function ImportProgress({ state, library }: { state: ImportState; library: LibraryAccess }) {
  return (
    <div class="library-progress">
      <Name>{state.name}</Name>
      <small>{t('library.count', { count: state.games })}</small>
      <Meter label={t('library.import')} share={state.share} />
      <Button
        kind="quiet"
        icon="close"
        title={t('library.import.cancel')}
        onClick={() => void library('cancelImport', {})}
      />
    </div>
  );
}
