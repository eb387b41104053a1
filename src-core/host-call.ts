import type * as v from 'valibot';

/** A row of a table of calls: the schema of its arguments, and the type of its answer. */
export function call<Value>() {
  return <Args extends v.GenericSchema>(args: Args): { args: Args; value?: Value } => ({ args });
}

/** A file on its way between a player and the host. The renderer sees a file's name and bytes, never its path. */
export interface FileContent {
  name: string;
  base64: string;
}
