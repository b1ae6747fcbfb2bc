const PAGE_BYTES = 65_536
const MOST_BYTES = 2 * 1024 * 1024 * 1024
/** Room for the compiler's own static data. */
const FIRST_FREE_BYTE = 8192
/** Mapping a new memory costs a small fit much of its time, and a large one little. */
const MOST_REUSED_BYTES = 16 * 1024 * 1024
const MOST_IDLE_KERNELS = 4

/** Plans a kernel's memory. It is laid out once, so that views of it never go stale. */
export class Layout {
  private end = FIRST_FREE_BYTE

  /** The address of a new zeroed block, on a cache line of its own. */
  reserve(bytes: number): number {
    const address = this.end
    this.end += Math.ceil(bytes / 64) * 64
    return address
  }

  get bytes(): number {
    return this.end
  }
}

export interface Kernel<Exports> {
  run: Exports
  buffer: ArrayBuffer
  /** Offers it for reuse. Nothing may read its memory afterwards. */
  release(): void
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text)
  const bytes = new Uint8Array(letters.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at)
  return bytes
}

/** Compiles on first use, then gives each call an instance with a zeroed memory of its own. */
export function kernelFactory<Exports>(wasmBase64: string): (layout: Layout) => Kernel<Exports> {
  let compiled: WebAssembly.Module | undefined
  const idle: Kernel<Exports>[] = []
  return (layout) => {
    if (layout.bytes > MOST_BYTES) {
      throw new Error('This fit needs more than the 2 GB of working memory that one job may use.')
    }
    const bytes = Math.ceil(layout.bytes / PAGE_BYTES) * PAGE_BYTES
    const fitting = idle.findIndex(({ buffer }) => buffer.byteLength >= bytes)
    if (fitting >= 0) {
      const [kernel] = idle.splice(fitting, 1)
      new Uint8Array(kernel.buffer).fill(0, FIRST_FREE_BYTE, bytes)
      return kernel
    }
    compiled ??= new WebAssembly.Module(fromBase64(wasmBase64))
    const memory = new WebAssembly.Memory({ initial: bytes / PAGE_BYTES })
    const instance = new WebAssembly.Instance(compiled, { env: { memory } })
    const kernel: Kernel<Exports> = {
      // Each instance's own exports object has a new shape, which would deoptimise its callers.
      run: { ...instance.exports } as Exports,
      buffer: memory.buffer,
      release() {
        if (bytes > MOST_REUSED_BYTES) return
        idle.push(kernel)
        idle.sort((a, b) => a.buffer.byteLength - b.buffer.byteLength)
        if (idle.length > MOST_IDLE_KERNELS) idle.shift()
      },
    }
    return kernel
  }
}
