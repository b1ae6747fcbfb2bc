import { describe, expect, it } from 'vitest'
import { boundsWithin } from '../../../../main/desktop/bounds'

const screen = { x: 0, y: 30, width: 1920, height: 1050 }

describe("the window's bounds", () => {
  it('start in the middle of the screen', () => {
    expect(boundsWithin(screen, undefined)).toEqual({ x: 280, y: 125, width: 1360, height: 860 })
  })

  it('fit a small screen', () => {
    const small = { x: 0, y: 0, width: 1280, height: 720 }
    expect(boundsWithin(small, undefined)).toEqual(small)
  })

  it('stay where they were', () => {
    const bounds = { x: 40, y: 50, width: 1100, height: 700 }
    expect(boundsWithin(screen, bounds)).toEqual(bounds)
  })

  it('come back from a screen that is gone', () => {
    const bounds = { x: 2500, y: -900, width: 1100, height: 700 }
    expect(boundsWithin(screen, bounds)).toEqual({ ...bounds, x: 820, y: 30 })
  })
})
