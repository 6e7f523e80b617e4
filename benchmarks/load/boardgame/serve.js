/** `node serve.js PORT`: boardgame.io on loopback, with its matches in memory. */

const { Server } = require("boardgame.io/server");
const { Kozel } = require("./kozel.js");

const { run } = Server({ games: [Kozel], origins: false });
// `port` goes to Node's own `listen`, which also takes a host in this form.
run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
