import type { RunSaver } from '#host/run-saver.ts';
import type { Session as AnySession } from '#runtime/session.ts';

/** A session whose run the host keeps. */
export type Session = AnySession<RunSaver>;
