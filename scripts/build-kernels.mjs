// Compiles each core/methods/kernels/assembly/NAME/index.ts into core/methods/kernels/generated/NAME.ts, which
// exports the WebAssembly bytes. Embedding them lets core load a kernel without reading a file, and
// as one string they cost a start next to nothing.
import asc from 'assemblyscript/asc'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './lib/project.mjs'

const kernels = join(root, 'core', 'methods', 'kernels')
const flags = [
  ...['-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd,relaxed-simd', '--use', 'abort='],
  // Static data must end below the first byte that core/methods/kernels/kernel.ts hands out.
  ...['--importMemory', '--memoryBase', '16', '--lowMemoryLimit', '8192'],
]

/** @param {string} name */
async function compile(name) {
  const args = [`${name}/index.ts`, '--baseDir', join(kernels, 'assembly'), '-o', 'kernel.wasm']
  const { error, stderr } = await asc.main([...args, ...flags], {
    writeFile(_path, bytes) {
      const source = `export const wasmBase64: string = '${Buffer.from(bytes).toString('base64')}'\n`
      writeFileSync(join(kernels, 'generated', `${name}.ts`), source)
    },
  })
  if (error) throw new Error(`The ${name} kernel does not compile:\n${stderr.toString()}`)
}

mkdirSync(join(kernels, 'generated'), { recursive: true })
const requested = process.argv.slice(2)
for (const name of requested.length > 0 ? requested : readdirSync(join(kernels, 'assembly'))) {
  await compile(name)
}
