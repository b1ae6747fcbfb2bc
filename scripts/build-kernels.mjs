// Compiles each folder NAME of core/methods/kernels/assembly into generated/NAME.ts beside it, which
// exports the WebAssembly bytes. Embedding them lets core load a kernel without reading a file, and
// as one string they cost a start next to nothing.
import asc from 'assemblyscript/asc'
import binaryen from 'assemblyscript/binaryen'
import { Transform } from 'assemblyscript/transform'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './lib/project.mjs'

/** The start of a kernel's memory is the compiler's, which fails if it needs more. */
const STATIC_BYTES = 8192

const assembly = join(root, 'core', 'methods', 'kernels', 'assembly')
const generated = join(assembly, '..', 'generated')
const flags = [
  ...['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd,relaxed-simd', '--use', 'abort='],
  ...['--importMemory', '--memoryBase', '16', '--lowMemoryLimit', `${STATIC_BYTES}`],
]

/** Exports `resetGlobals`, which gives every global the value that it has in a new instance. */
class ResetGlobals extends Transform {
  /**
   * @override
   * @param {binaryen.Module} module
   */
  afterCompile(module) {
    const steps = Array.from({ length: module.getNumGlobals() }, (_, index) =>
      binaryen.getGlobalInfo(module.getGlobalByIndex(index)),
    )
      .filter(({ mutable }) => mutable)
      .map(({ name, init }) => module.global.set(name, module.copyExpression(init)))
    // The start function sets the globals whose first value is not a constant.
    if (module.getFunction('~start')) steps.push(module.call('~start', [], binaryen.none))
    module.addFunction('resetGlobals', binaryen.none, binaryen.none, [], module.block(null, steps))
    module.addFunctionExport('resetGlobals', 'resetGlobals')
  }
}

/** @param {string} name */
async function compile(name) {
  const args = [`${name}/index.ts`, '--baseDir', assembly, '-o', 'kernel.wasm']
  const { error, stderr } = await asc.main([...args, ...flags], {
    transforms: [new ResetGlobals()],
    writeFile(_path, bytes) {
      const source = `export const wasmBase64: string = '${Buffer.from(bytes).toString('base64')}'\n`
      writeFileSync(join(generated, `${name}.ts`), source)
    },
  })
  if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr.toString()}`)
}

mkdirSync(generated, { recursive: true })
writeFileSync(join(generated, 'memory.ts'), `export const STATIC_BYTES = ${STATIC_BYTES}\n`)
const requested = process.argv.slice(2)
for (const name of requested.length > 0 ? requested : readdirSync(assembly)) await compile(name)
