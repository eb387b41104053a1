import * as v from 'valibot';
import { call } from '../host-call.ts';
import { WAYS } from './code.ts';
import { MAX_MESSAGE_BYTES } from './messages.ts';

/** An unused code stops working after this long. */
export const CODE_MINUTES = 15;

const id = v.pipe(v.string(), v.uuid());

/** Two machines meet when they give the same way and secret, and opposite roles. */
export const meetingSchema = v.strictObject({
  way: v.picklist(WAYS),
  role: v.picklist(['inviter', 'guest']),
  secret: v.pipe(v.string(), v.minLength(15), v.maxLength(200)),
});
export type Meeting = v.InferOutput<typeof meetingSchema>;

export interface LinkNews {
  connected: boolean;
  messages: string[];
}

/** The calls that reach a friend's machine. Opening a link closes any other. */
export const linkCalls = {
  openLink: call<null>()(v.strictObject({ id, meeting: meetingSchema })),
  /** Answers within a few seconds. Once the link has closed, it is refused with the cause. */
  readLink: call<LinkNews>()(v.strictObject({ id })),
  writeLink: call<null>()(
    v.strictObject({ id, messages: v.array(v.pipe(v.string(), v.maxLength(MAX_MESSAGE_BYTES))) }),
  ),
  closeLink: call<null>()(v.strictObject({ id })),
};
