import type { Column } from '#core/data/columns'
import type { ModelShape } from '#core/methods/learners/learner'

export function shapeOf(features: readonly Column[], classCount: number): ModelShape {
  return {
    features: features.map((column) =>
      column.kind === 'numeric'
        ? { kind: 'numeric' }
        : { kind: 'nominal', categoryCount: column.categories.length },
    ),
    classCount,
  }
}
