import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import ts from 'typescript-eslint'

const source = ['{core,main,preload,renderer}/**/*.{ts,vue}']
// AssemblyScript has types of its own, which its compiler checks.
const kernels = ['core/methods/kernels/assembly/**']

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
    files: source,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: source,
    ignores: kernels,

    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      ...ts.configs.recommendedTypeCheckedOnly.at(-1).rules,
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      // A function may be async only because its caller wants a promise.
      '@typescript-eslint/require-await': 'off',
      // Declarations are plain objects of functions, and taking them apart is usual here.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    // Only vue-tsc knows a component's type, so here each would count as `any`.
    files: ['renderer/**/*.vue', 'renderer/main.ts', 'renderer/results/panels.ts'],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-explicit-any': 'off',
    },
  },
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
    ignores: kernels,
    languageOptions: {
      globals: {
        atob: 'readonly',
        Disposable: 'readonly',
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
