import type { FileContent } from '#core/host-api.ts';
import { bridge, log } from '#host/host.ts';
import { t } from '#i18n/text.ts';
import { toast } from '#runtime/announcer.ts';
import type { Desktop } from '#runtime/game-module.ts';
import { orReport } from './problems.ts';

/** Lets the player choose where to keep a file, and says how it went. */
export async function offerFile(file: FileContent): Promise<void> {
  const saved = orReport(await bridge.call('offerFile', { file }));
  if (saved) toast(t('file.saved', { name: file.name }));
}

function offerText(name: string, text: string): Promise<void> {
  return offerFile({ name, base64: new TextEncoder().encode(text).toBase64() });
}

export async function pickFile(extensions: readonly string[]): Promise<FileContent | undefined> {
  return orReport(await bridge.call('pickFile', { extensions: [...extensions] })) ?? undefined;
}

async function copyText(text: string): Promise<void> {
  if (orReport(await bridge.call('writeClipboard', { text })) === null) toast(t('copied'));
}

async function pasteText(): Promise<string | undefined> {
  return orReport(await bridge.call('readClipboard', {}));
}

export const desktop: Desktop = { copyText, pasteText, offerText, offerFile, log };
