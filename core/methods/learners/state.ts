export type NumberArray = Float64Array | Float32Array | Int32Array | Uint8Array

export type StateValue =
  | null
  | boolean
  | number
  | string
  | NumberArray
  | readonly StateValue[]
  | { readonly [key: string]: StateValue }

/**
 * A fitted model as plain data, which may hold the states of other models. Saved models hold these,
 * so what a released kind means never changes: a new layout or a new rule is a new kind.
 */
export type ModelState = { readonly kind: string; readonly [key: string]: StateValue }

export type FeatureShape = { kind: 'numeric' } | { kind: 'nominal'; categoryCount: number }

/** What a model was fitted on. */
export interface ModelShape {
  features: FeatureShape[]
  classCount: number
}
