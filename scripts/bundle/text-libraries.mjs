// Stands in for core/read/text/libraries.ts, which is built as a file of its own and loaded on
// first use. `import()` cannot do this, because text is read synchronously.

/** @typedef {typeof import('../../core/read/text/libraries')} Libraries */

/** @returns {Libraries} */
function load() {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return /** @type {Libraries} */ (require(`${__dirname}/text-libraries.cjs`))
}

/** @type {Libraries['detect']} */
export const detect = (...given) => load().detect(...given)

/** @type {Libraries['getDecoder']} */
export const getDecoder = (...given) => load().getDecoder(...given)
