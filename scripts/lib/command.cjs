// The command on Electron's Node. It is CommonJS, since loading ES modules slows each start.
const { join } = module.require('node:path')
const { main } = module.require(join(__dirname, '..', '..', 'out', 'main', 'cli.cjs'))

/** @param {string[]} args */
const launchApp = async (args) => (await import('./launch.mjs')).launchApp(args)

main(process.argv.slice(2), launchApp).then(
  (/** @type {number} */ status) => (process.exitCode = status),
)
