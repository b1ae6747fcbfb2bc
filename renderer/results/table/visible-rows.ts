// A long table draws only those rows, and groups of rows, that are in sight, or nearly.
import { onBeforeUnmount, shallowReactive, type ShallowRef } from 'vue'

/** Rows this far out of sight are drawn too, so that scrolling uncovers no blank ones. */
const MARGIN = '300px'

export interface VisibleRows {
  /** Undefined until the row's place has been seen. */
  isNear(key: string): boolean | undefined
  /** Call it with the element of a row or group, which has its key as `data-row`. */
  watch(row: Element): void
  unwatch(row: Element): void
}

export function useVisibleRows(scroller: Readonly<ShallowRef<HTMLElement | null>>): VisibleRows {
  const near = shallowReactive(new Map<string, boolean>())
  let observer: IntersectionObserver | undefined

  function record(changes: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting, boundingClientRect } of changes) {
      const { dataset, style } = target as HTMLElement
      const key = dataset.row ?? ''
      // An emptied row keeps its height, so that what is in sight does not move.
      if (isIntersecting) style.minHeight = ''
      else if (near.get(key)) style.minHeight = `${boundingClientRect.height}px`
      near.set(key, isIntersecting)
    }
  }

  onBeforeUnmount(() => observer?.disconnect())
  return {
    isNear: (key) => near.get(key),
    watch(row) {
      observer ??= new IntersectionObserver(record, { root: scroller.value, rootMargin: MARGIN })
      observer.observe(row)
    },
    unwatch(row) {
      observer?.unobserve(row)
      near.delete((row as HTMLElement).dataset.row ?? '')
    },
  }
}
