import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const inFolder = (name) => `(^|/)${name}(/|$)`
const modules = {
  node: `^(node:|(${builtinModules.join('|')})$)`,
  electron: '^electron(/|$)',
  sqlite: '^better-sqlite3$',
  engine: `^#engine/|${inFolder('engine')}`,
  desktop: inFolder('desktop'),
  cli: inFolder('cli'),
  preload: inFolder('preload'),
  renderer: inFolder('renderer'),
  interface: '^(vue|pinia|naive-ui|echarts|vue-echarts)(/|$)',
}

/** Lets `files` import core, ordinary packages and the `allowed` groups above, and nothing else. */
function layer(files, allowed) {
  const patterns = Object.entries(modules)
    .filter(([name]) => !allowed.includes(name))
    .map(([name, regex]) => ({
      regex,
      message: `This folder may not import ${name} code: see docs/architecture.md.`,
    }))
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

const engineDependentMath =
  'pow exp expm1 log log1p log2 log10 cbrt hypot sin cos tan atan2 tanh'.split(' ')
const portableMath = 'Its last bit differs between engines: use core/base/math.'
const noNetwork = 'Ballast makes no network request: see docs/security.md.'

export default ts.config(
  { ignores: ['out', 'dist', '.cache', 'test-results', 'core/methods/kernels/generated'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    rules: { eqeqeq: 'error', 'vue/no-v-html': 'error' },
  },
  {
    files: ['**/*.{mjs,cjs}'],
    languageOptions: { globals: globals.node },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser },
  },
  {
    files: ['{core,main,preload,renderer}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
  layer(['core/**'], []),
  layer(['main/engine/**'], ['node', 'engine']),
  layer(['main/engine/store/**'], ['node', 'engine', 'sqlite']),
  layer(['main/cli/**'], ['node', 'engine', 'cli']),
  layer(['main/desktop/**'], ['node', 'engine', 'desktop', 'electron']),
  layer(['preload/**'], ['electron']),
  layer(['renderer/**'], ['interface']),
  {
    files: ['{main,preload}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['fetch', 'WebSocket', 'EventSource'].map((name) => ({ name, message: noNetwork })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportSpecifier[imported.name=/^(net|autoUpdater)$/]', message: noNetwork },
      ],
    },
  },
  {
    files: ['core/**/*.ts'],
    ignores: ['core/methods/kernels/assembly/**'],
    languageOptions: {
      globals: {
        atob: 'readonly',
        TextDecoder: 'readonly',
        TextEncoder: 'readonly',
        WebAssembly: 'readonly',
        WritableStream: 'readonly',
      },
    },
    rules: {
      // With only the globals above declared, this keeps Node and the DOM out.
      'no-undef': 'error',
      'no-restricted-globals': ['error', { name: 'Date', message: 'Core has no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use core/base/random.' },
        ...engineDependentMath.map((property) => ({
          object: 'Math',
          property,
          message: portableMath,
        })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'BinaryExpression[operator="**"]', message: portableMath },
      ],
    },
  },
)
