import { type FileContent, MAX_FILE_BYTES } from '#core/host-api.ts';
import { ok, type Result, refuse } from '#core/result.ts';

/** Reads a file that was picked or dropped. One past the size limit is refused unread. */
export async function readPageFile(file: File): Promise<Result<FileContent>> {
  const { name } = file;
  if (file.size > MAX_FILE_BYTES) return refuse('file-too-large', { name, megabytes: MAX_FILE_BYTES / 2 ** 20 });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(ok({ name, base64: String(reader.result).split(',')[1] ?? '' }));
    reader.onerror = () => resolve(refuse('cannot-read', { name }));
    reader.readAsDataURL(file);
  });
}

export function pickFile(extensions: string[]): Promise<Result<FileContent | null>> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = extensions.map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      const file = input.files?.[0];
      resolve(file ? readPageFile(file) : ok(null));
    };
    input.click();
  });
}

/** A page is not told what becomes of a download. */
export function offerFile({ name, base64 }: FileContent): true {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
  return true;
}
