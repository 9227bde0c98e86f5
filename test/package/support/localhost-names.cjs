// Preloaded into an app's server, which calls its own public name. Browsers take *.localhost for loopback; Node does not.
const dns = process.getBuiltinModule('node:dns');
const { lookup } = dns;

dns.lookup = (name, ...rest) => lookup(name.endsWith('.localhost') ? '127.0.0.1' : name, ...rest);
