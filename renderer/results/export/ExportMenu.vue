<!-- What the menus of tables and figures share. The default slot is Save as. -->
<script setup lang="ts">
import { NButton } from 'naive-ui'
import { shallowRef, useTemplateRef } from 'vue'
import { toOutcome, type Outcome } from '#core/base/errors'
import PopoverButton from '../../components/PopoverButton.vue'
import { useInView, type Exported } from './in-view'

const SHOWN_MILLISECONDS = 6000

const props = defineProps<{
  kind: Exported
  disabled?: boolean
  copy: () => Promise<unknown>
}>()
const emit = defineEmits<{ save: [] }>()
useInView(props.kind, useTemplateRef('menu'), () => props.disabled || emit('save'))

// Shown here, since the window's notices would lie behind a dialog.
const outcome = shallowRef<Outcome<string> | null>(null)

async function report(work: () => Promise<string>): Promise<void> {
  outcome.value = null
  const own = (outcome.value = await toOutcome(work))
  // It must not seem to be about what is shown later.
  if (own.ok) setTimeout(() => outcome.value === own && (outcome.value = null), SHOWN_MILLISECONDS)
}

const copyNow = (): Promise<void> => report(() => props.copy().then(() => 'Copied'))
</script>

<template>
  <div ref="menu" class="menu" role="group" :aria-label="`Menu of the ${kind}`">
    <span v-if="outcome?.ok === false" class="problem small" role="alert">
      {{ outcome.problem.message }}
    </span>
    <span class="muted small clipped" aria-live="polite" :title="outcome?.ok ? outcome.value : ''">
      {{ outcome?.ok ? outcome.value : '' }}
    </span>
    <NButton size="small" :aria-label="`Copy the ${kind}`" :disabled="disabled" @click="copyNow">
      Copy
    </NButton>
    <slot :report="report" />
    <PopoverButton
      v-if="$slots.options"
      :label="`Options of the ${kind}`"
      :aria-label="`Options of the ${kind}`"
    >
      <template #button>Options</template>
      <slot name="options" />
    </PopoverButton>
  </div>
</template>

<style scoped>
.menu {
  display: flex;
  flex: 1 0 auto;
  align-items: center;
  justify-content: end;
  gap: 4px;
  max-width: 100%;
}
.clipped {
  flex: 1;
  width: 0;
  min-width: 44px;
  margin-right: 4px;
  text-align: right;
}
</style>
