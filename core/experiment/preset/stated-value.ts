/** Finds where a method's name states a parameter's value, as in "Focal γ=2" or "Trees = 50". */
export function statedValue(label: string): RegExp {
  const literal = label.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return new RegExp(`(?<![\\p{L}\\d])${literal} ?= ?[^\\s,)]+`, 'iu')
}
