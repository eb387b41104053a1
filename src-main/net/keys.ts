import { scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import SecretStream, { type KeyPair } from '@hyperswarm/secret-stream';
import type { Meeting } from '#core/friends/link-api.ts';

const SEED_BYTES = 32;
const stretch = promisify<string, string, number, Buffer>(scrypt);

export interface Keys {
  own: KeyPair;
  friends: Buffer;
  /** Public: what the inviter is found by. */
  inviters: Buffer;
}

/**
 * Both sides' keys follow from the secret, so the handshake proves that each knows it. Others can see the inviter's
 * public key, and scrypt makes every guess at the code behind it slow.
 */
export async function keysOf({ secret, role }: Meeting): Promise<Keys> {
  const seeds = await stretch(secret, 'igroteka link', 2 * SEED_BYTES);
  const inviter = SecretStream.keyPair(seeds.subarray(0, SEED_BYTES));
  const guest = SecretStream.keyPair(seeds.subarray(SEED_BYTES));
  const [own, friend] = role === 'inviter' ? [inviter, guest] : [guest, inviter];
  return { own, friends: friend.publicKey, inviters: inviter.publicKey };
}

/** Whether the handshake succeeds, and with the friend. Any other stream is destroyed. */
export async function isFriend(stream: SecretStream, keys: Keys): Promise<boolean> {
  // A failure shows as a closed stream.
  stream.on('error', () => {});
  const known = (await stream.opened) && stream.remotePublicKey?.equals(keys.friends) === true;
  if (!known) stream.destroy();
  return known;
}
