import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

export type SlowLine = {
  readonly address: string;
  /** New connections go to another server, as behind a load balancer. */
  switchTo(address: string): void;
  close(): void;
};

/** A way to a local server that delays every byte, as a distant one would. For tests and benchmarks. */
export async function slowLine(to: string, roundTripMs: number): Promise<SlowLine> {
  let target = new URL(to);
  const sockets = new Set<Socket>();
  const carry = (from: Socket, onward: Socket): void => {
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => setTimeout(() => onward.write(bytes), roundTripMs / 2));
    from.on('close', () => setTimeout(() => onward.end(), roundTripMs / 2));
    from.on('error', () => {});
  };
  const line = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    carry(near, far);
    carry(far, near);
  }).listen(0, '127.0.0.1');
  await once(line, 'listening');
  const bound = line.address();
  return {
    address: `http://127.0.0.1:${typeof bound === 'object' ? bound?.port : 0}${target.pathname}`,
    switchTo: (address) => void (target = new URL(address)),
    close() {
      line.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
