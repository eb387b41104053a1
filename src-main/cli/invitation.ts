import type { Launch } from '#core/host-api.ts';

/** A code is made each time that the arguments are read, so it is printed only by the shell that will use it. */
export function printInvitation({ invite }: Launch): void {
  if (invite) console.log(`Invite code: ${invite.code.text}`);
}
