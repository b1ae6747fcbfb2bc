/** The bytes of a file imported with `?inline`, which the build keeps in a chunk of its own. */
export function inlinedBytes(file: { default: string }): Buffer {
  return Buffer.from(file.default.slice(file.default.indexOf(',') + 1), 'base64')
}
