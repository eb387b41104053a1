// Neither library has types. These are the parts in use.

declare module '@hyperswarm/secret-stream' {
  import type { EventEmitter } from 'node:events';
  import type { Socket } from 'node:net';

  export interface KeyPair {
    publicKey: Buffer;
    secretKey: Buffer;
  }

  /** A Noise stream. Each write arrives as one `data` event. */
  export default class SecretStream extends EventEmitter {
    static keyPair(seed: Buffer): KeyPair;
    readonly remotePublicKey: Buffer | null;
    /** True once the handshake is done, and false if it fails. */
    readonly opened: Promise<boolean>;
    constructor(isInitiator: boolean, socket: Socket, options: { keyPair: KeyPair });
    setKeepAlive(ms: number): void;
    setTimeout(ms: number): void;
    write(message: Buffer): boolean;
    end(): void;
    destroy(): void;
  }
}

declare module 'hyperdht' {
  import type SecretStream from '@hyperswarm/secret-stream';
  import type { KeyPair } from '@hyperswarm/secret-stream';

  interface Server {
    listen(keyPair: KeyPair): Promise<void>;
    close(): Promise<void>;
  }

  export default class HyperDHT {
    constructor(options: { bootstrap?: string[]; ephemeral: boolean });
    fullyBootstrapped(): Promise<void>;
    /** The nodes that it knows. */
    toArray(): unknown[];
    createServer(options: { firewall(key: Buffer): boolean }, onConnection: (stream: SecretStream) => void): Server;
    connect(publicKey: Buffer, options: { keyPair: KeyPair }): SecretStream;
    destroy(): Promise<void>;
  }
}
