// Stands in for a server with the probe, and goes wrong in the way that its argument or a console command names.
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const CLOCK_AHEAD_MS = 1e6;
const log = (line) => console.log(`[12:00:00 INFO]: ${line}`);
const now = () => performance.now() + CLOCK_AHEAD_MS;
const fault = process.argv[2];

log(`pid ${process.pid} in ${process.cwd()}`);
setInterval(() => {}, 1000);
if (fault === 'dies') {
  log('Something is badly wrong');
  process.exit(7);
}
if (fault === 'port') log('**** FAILED TO BIND TO PORT!');
else if (fault !== 'never-ready') listen();
if (fault === 'dependency') {
  log("Could not load 'plugins/Mine.jar' in folder 'plugins'");
  console.log('org.bukkit.plugin.UnknownDependencyException: ProtocolLib\n\tat a.B.c(B.java:1)');
}
if (fault === 'newer-java') {
  log("Could not load 'plugins/Mine.jar' in folder 'plugins'");
  console.log('org.bukkit.plugin.InvalidPluginException: java.lang.UnsupportedClassVersionError: a/B');
}

function listen() {
  const door = createServer({ noDelay: true }, serve);
  door.listen(0, '127.0.0.1', () => log(`[WakelineProbe] Listening on port ${door.address().port}`));
}

function serve(socket) {
  const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
  const lanes = [];
  let tick = 0;
  const endTick = () => send({ type: 'tick', t: now(), timing: { tick: tick++ }, lanes });
  const ticking = setInterval(endTick, 50);
  endTick();
  const commands = {
    die: () => process.exit(9),
    hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
    block: () => send({ type: 'pulse', stuckMs: 1e5, pluginMs: 1e5, frame: 'mine.Main.run(Main.java:3)' }),
    throw: () => send({ type: 'exception', t: now(), message: 'Thrown' }),
    greet: () => log('\u001b[32m§aHello'),
    unlink: () => {
      clearInterval(ticking);
      socket.destroy();
    },
  };
  const orders = {
    ping: () => ({ t: now() }),
    describe: () => ({ version: 'git-Fake (MC: 1.8.8)', java: '1.8.0', enabled: ['WakelineProbe'] }),
    open: ({ lane }) => lanes.push({ lane, boat: null, rider: null, boats: 0 }) && { surface: 8 },
    console({ command, reply }) {
      log(`[WakelineProbe] reply ${reply} begins`);
      (commands[command] ?? (() => log('Unknown command. Type "/help" for help.')))();
      log(`[WakelineProbe] reply ${reply} ends`);
    },
  };
  socket.on('error', () => {});
  createInterface({ input: socket }).on('line', (line) => {
    if (line === process.env.WAKELINE_SECRET) return;
    const order = JSON.parse(line);
    send({ type: 'answer', id: order.id, value: orders[order.order]?.(order) });
  });
}
