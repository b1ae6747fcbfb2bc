import { describe, expect, it } from 'vitest'
import { defaultPositive } from '#core/data/label-mapping'

const tied = (...labels: string[]) => labels.map((label) => ({ label, count: 5 }))

describe('the default positive class', () => {
  it('is the smallest, whatever it is called', () => {
    expect(defaultPositive([{ label: 'negative', count: 4 }, ...tied('positive')])).toBe('negative')
  })

  it.each([
    ['Positive', 'negative'],
    ['1', '0'],
    ['+1', '-1'],
    ['1.0', '0.0'],
    ['TRUE', 'FALSE'],
    ['yes', 'no'],
  ])('is %s when tied with %s, in either order', (positive, other) => {
    expect(defaultPositive(tied(positive, other))).toBe(positive)
    expect(defaultPositive(tied(other, positive))).toBe(positive)
  })

  it('is otherwise the last listed of the smallest', () => {
    expect(defaultPositive(tied('a', 'z'))).toBe('z')
    expect(defaultPositive([...tied('z', 'a'), { label: 'yes', count: 6 }])).toBe('a')
  })
})
