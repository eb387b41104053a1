// Usage: ADDRESS. Runs a DHT that knows no other, and sends its parent the first node's port.
import createTestnet from 'hyperdht/testnet.js';

const { bootstrap } = await createTestnet(4, { host: process.argv[2] });
process.send(bootstrap[0].port);
process.on('disconnect', () => process.exit());
