import { useState } from 'preact/hooks';
import { at } from '#core/at.ts';
import { formatFumen, parseFumen } from '#core/games/tetris/fumen.ts';
import { KIND_NAMES } from '#core/games/tetris/pieces.ts';
import {
  EMPTY_POSITION,
  isSamePosition,
  kindsOf,
  MAX_QUEUE,
  PAINT_LETTERS,
  type Position,
} from '#core/games/tetris/position.ts';
import type { Stage } from '#graphics/stage.ts';
import { t as tApp } from '#i18n/text.ts';
import type { Binding } from '#input/actions.ts';
import type { Desktop } from '#runtime/game-module.ts';
import { Button, Field, Stepper } from '#widgets/controls.tsx';
import { openDialog, tell } from '#widgets/dialogs.tsx';
import { Prompt } from '#widgets/key-cap.tsx';
import { Dialog } from '#widgets/layer.tsx';
import { savedSetUps } from '../../model/preferences.ts';
import { t } from '../../text.ts';
import { blockLook, colourOf } from '../../view/block-look.ts';
import { SavedField } from '../forms/saved-field.tsx';
import { spareStage } from '../use-well-picture.ts';
import { PaintedWell } from './painted-well.tsx';
import { PieceIcon } from './piece-icon.tsx';
import './sandbox.css';

const SHOWN_PIECES = 11;
const BRUSH_STEPS: Record<string, number> = { PageUp: -1, PageDown: 1 };
const KEYS: Record<'paint' | 'row' | 'colour', Binding> = {
  paint: { keys: ['Space'], buttons: ['A'] },
  row: { keys: ['Home'], buttons: ['Y'] },
  colour: { keys: ['PageDown'], buttons: ['RB'] },
};

function Brushes({ brush, onChange }: { brush: string; onChange(brush: string): void }) {
  return (
    <div class="row tetris-brushes">
      {Array.from(PAINT_LETTERS, (letter, paint) => (
        <button
          key={letter}
          type="button"
          aria-label={t('sandbox.brush', { paint: letter })}
          aria-pressed={letter === brush}
          style={{ color: colourOf(blockLook.value, paint) }}
          onClick={() => onChange(letter)}
        />
      ))}
    </div>
  );
}

function QueueEditor({ queue, onChange }: { queue: string; onChange(queue: string): void }) {
  const hidden = queue.length - SHOWN_PIECES;
  return (
    <>
      <Field label={t('sandbox.queue')}>
        <div class="row tetris-piece-keys">
          {KIND_NAMES.map((letter, kind) => (
            <button
              key={letter}
              type="button"
              class="button quiet"
              aria-label={t('sandbox.add', { letter })}
              onClick={() => onChange(queue + letter)}
            >
              <PieceIcon kind={kind} />
            </button>
          ))}
        </div>
      </Field>
      <div class="row">
        <div class="row grow tetris-queue" role="img" aria-label={`${t('sandbox.queue')}: ${[...queue].join(' ')}`}>
          {hidden > 0 && <small>{`+${hidden}`}</small>}
          {kindsOf(queue.slice(-SHOWN_PIECES)).map((kind, index) => (
            <PieceIcon key={index} kind={kind} />
          ))}
          {queue === '' && <small>{t('sandbox.queue.empty')}</small>}
        </div>
        <Button
          kind="quiet"
          icon="backspace"
          title={t('sandbox.take-back')}
          onClick={() => onChange(queue.slice(0, -1))}
        />
        <Button kind="quiet" icon="close" title={t('sandbox.empty-queue')} onClick={() => onChange('')} />
      </div>
    </>
  );
}

interface EditorProps {
  start: Position;
  stage: Stage;
  desktop: Desktop;
  close(position: Position): void;
}

function Editor({ start, stage, desktop, close }: EditorProps) {
  const [position, setPosition] = useState(start);
  const [brush, setBrush] = useState('X');
  const [pages, setPages] = useState<Position[]>([]);
  const change = (part: Partial<Position>) => setPosition((last) => ({ ...last, ...part }));
  const setQueue = (queue: string) => change({ queue: queue.slice(0, MAX_QUEUE) });
  const [page, setPage] = useState(0);

  async function paste(): Promise<void> {
    const text = await desktop.pasteText();
    if (text === undefined) return;
    const read = parseFumen(text);
    if (!read.ok) return tell(t('sandbox.paste'), t.find(`problem.${read.problem.code}`, read.problem.details) ?? '');
    setPages(read.value);
    setPage(0);
    setPosition(at(read.value, 0));
  }

  const onKey = ({ code }: KeyboardEvent) => {
    const letter = KIND_NAMES.find((name) => code === `Key${name}`);
    const brushStep = BRUSH_STEPS[code];
    if (letter) setPosition((last) => ({ ...last, queue: (last.queue + letter).slice(0, MAX_QUEUE) }));
    else if (code === 'Backspace') setPosition((last) => ({ ...last, queue: last.queue.slice(0, -1) }));
    else if (brushStep)
      setBrush(PAINT_LETTERS.at((PAINT_LETTERS.indexOf(brush) + brushStep) % PAINT_LETTERS.length) ?? brush);
    else if (code === 'Pause') close(position);
    else return false;
    return true;
  };

  return (
    <Dialog title={t('sandbox.title')} onBack={() => close(position)} onKey={onKey} class="tetris-sandbox">
      <PaintedWell stage={stage} field={position.field} brush={brush} onChange={(field) => change({ field })} />
      <div class="column scrolls">
        <Field label={t('sandbox.colour')}>
          <Brushes brush={brush} onChange={setBrush} />
        </Field>
        <small class="row tetris-sandbox-keys">
          {(['paint', 'row', 'colour'] as const).map((name) => (
            <span key={name} class="row">
              <Prompt binding={KEYS[name]} />
              {t(`sandbox.key.${name}`)}
            </span>
          ))}
        </small>
        <QueueEditor queue={position.queue} onChange={setQueue} />
        <Stepper
          label={t('tray.hold')}
          value={position.hold}
          options={['', ...KIND_NAMES].map((value) => ({ value, label: value || t('option.none') }))}
          onChange={(hold) => change({ hold })}
        />
        <SavedField
          label={t('option.set-up')}
          list={savedSetUps}
          blank={{ name: t('option.set-up.empty'), value: EMPTY_POSITION }}
          value={position}
          isSame={isSamePosition}
          onChange={setPosition}
        />
        <Field label={t('sandbox.fumen')}>
          <div class="row">
            <Button icon="folder" onClick={paste}>
              {t('sandbox.paste')}
            </Button>
            <Button icon="copy" onClick={() => desktop.copyText(formatFumen(position))}>
              {t('sandbox.copy')}
            </Button>
          </div>
        </Field>
        {pages.length > 1 && (
          <Stepper
            label={t('sandbox.page')}
            value={page}
            options={pages.map((_, value) => ({ value, label: `${value + 1} / ${pages.length}` }))}
            onChange={(value) => {
              setPage(value);
              setPosition(at(pages, value));
            }}
          />
        )}
      </div>
      <footer class="buttons">
        <Button kind="quiet" icon="bin" onClick={() => change({ field: [] })}>
          {t('sandbox.clear')}
        </Button>
        <Button kind="primary" icon="play" isDefault onClick={() => close(position)}>
          {tApp('play')}
        </Button>
      </footer>
    </Dialog>
  );
}

/** Esc keeps the changes too, since Undo can take them back. */
export async function editPosition(start: Position, desktop: Desktop): Promise<Position | undefined> {
  const stage = await spareStage();
  return openDialog<Position>((close) => <Editor start={start} stage={stage} desktop={desktop} close={close} />);
}
