// Loaded ahead of Ballast in the main process, and from there in each utility process. It lists in
// the file WIRETAP every use of the network, which Chromium's log of the page's requests would miss.
const { createHook } = process.getBuiltinModule('node:async_hooks')
const { appendFileSync } = process.getBuiltinModule('node:fs')
const { net, session, utilityProcess } = module.require('electron')

const record = (what) => appendFileSync(process.env.WIRETAP, `${process.type} ${what}\n`)

// Node makes one of these for any socket or look-up, whichever module or global asks for it.
const NETWORK_RESOURCE = /^(TCP|UDP|GETADDRINFO|GETNAMEINFO|QUERY)/
createHook({ init: (_, type) => NETWORK_RESOURCE.test(type) && record(type) }).enable()

function tap(object, label, names) {
  for (const name of names) {
    const original = object[name]
    object[name] = function (...args) {
      record(`${label}.${name}`)
      return original.apply(this, args)
    }
  }
}

tap(net, 'net', ['request', 'fetch', 'resolveHost'])
record('tapped')

if (process.type === 'utility') {
  module.require(process.argv.at(-1))
} else {
  const { fork } = utilityProcess
  utilityProcess.fork = (entry, args = [], options) => fork(__filename, [...args, entry], options)
  module.require('electron').app.once('ready', () => {
    tap(session.defaultSession, 'session', ['fetch', 'resolveHost', 'preconnect', 'downloadURL'])
  })
}
