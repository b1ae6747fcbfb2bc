// Lets the native Export menu reach the table or the figure that is on the screen.
import { onBeforeUnmount, onMounted, type ShallowRef } from 'vue'

export type Exported = 'table' | 'figure'

const menus = new Map<HTMLElement, { kind: Exported; save: () => unknown }>()

export function useInView(
  kind: Exported,
  menu: Readonly<ShallowRef<HTMLElement | null>>,
  save: () => unknown,
): void {
  onMounted(() => menu.value && menus.set(menu.value, { kind, save }))
  onBeforeUnmount(() => menu.value && menus.delete(menu.value))
}

/** Of several, the one whose menu is nearest to the middle of the window. False if there is none. */
export function saveInView(kind: Exported): boolean {
  const distance = (menu: HTMLElement): number =>
    Math.abs(menu.getBoundingClientRect().top - innerHeight / 2)
  const nearest = [...menus]
    .filter(([, own]) => own.kind === kind)
    .sort(([a], [b]) => distance(a) - distance(b))
    .at(0)
  nearest?.[0].scrollIntoView({ block: 'nearest' })
  nearest?.[1].save()
  return nearest !== undefined
}
