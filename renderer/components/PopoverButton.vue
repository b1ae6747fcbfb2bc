<!-- A button that opens the slot beside it. The browser handles the focus, Escape and a click outside. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { nextTick, ref, useId, useTemplateRef } from 'vue'

defineOptions({ inheritAttrs: false })
/** `label` names the button, and is its text unless the `button` slot gives another. */
defineProps<{ label: string }>()
const id = useId()
const popover = useTemplateRef('popover')
const isOpen = ref(false)
const close = (): void => popover.value?.hidePopover()

async function open(): Promise<void> {
  popover.value?.showPopover()
  await nextTick()
  popover.value?.querySelector<HTMLElement>('button, input, select')?.focus()
}

defineExpose({ open })
</script>

<template>
  <NButton
    size="small"
    v-bind="$attrs"
    :popovertarget="id"
    :aria-expanded="isOpen"
    :style="`anchor-name: --${id}`"
  >
    <slot name="button">{{ label }}</slot>
  </NButton>
  <div
    :id="id"
    ref="popover"
    popover
    role="group"
    :aria-label="label"
    :style="`position-anchor: --${id}`"
    @beforetoggle="isOpen = $event.newState === 'open'"
  >
    <slot v-if="isOpen" :close="close" />
  </div>
</template>

<style scoped>
[popover] {
  inset: auto;
  max-width: min(560px, 100vw - 24px);
  max-height: 65vh;
  margin: 4px 0;
  padding: 10px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: 0 4px 20px #0003;
  color: var(--text);
  font: 13px/1.5 var(--font);
  text-align: left;
  white-space: normal;
  position-area: bottom span-right;
  position-try-fallbacks:
    flip-inline,
    flip-block,
    flip-block flip-inline,
    bottom span-all;
}
</style>
