// What the notices need that the bundler cannot see.

/** Their helpers or standard library are compiled into Ballast's code, or their headers copied. */
export const UNSEEN = ['assemblyscript', 'rolldown', 'node-addon-api', 'node-api-headers']

/** They are published with their dependencies already inside them. */
export const PREBUNDLED = ['docx']

/** @type {Record<string, string>} */
export const REMARKS = {
  '@expo-google-fonts/arimo': 'The Arimo font, which is embedded in figures.',
  '@resvg/resvg-wasm':
    'Used unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n' +
    'Its source, which names the Rust libraries compiled into it, is at\n' +
    'https://github.com/yisibl/resvg-js',
  'better-sqlite3': 'Its binaries contain SQLite, which is in the public domain.',
  'dejavu-fonts-ttf': 'The DejaVu Sans font, which is embedded in figures.',
  'vega-datasets':
    'Only data/birdstrikes.csv is included, as the birdstrikes example. It is an excerpt of the US\n' +
    "Federal Aviation Administration's Wildlife Strike Database, a US government work in the\n" +
    "public domain. The package's own licence covers its code, of which none is included.",
}
