<!-- Naive UI's tabs have no roles and cannot be reached by keyboard. -->
<script setup lang="ts" generic="Tab extends string">
import { useId } from 'vue'

const { tabs } = defineProps<{ label: string; tabs: readonly Tab[]; isMinor?: boolean }>()
const chosen = defineModel<Tab>({ required: true })
const id = useId()

function move(step: number): void {
  const position = (tabs.indexOf(chosen.value) + step + tabs.length) % tabs.length
  chosen.value = tabs[position]
  document.getElementById(`${id}-tab-${position}`)?.focus()
}
</script>

<template>
  <div
    role="tablist"
    :class="isMinor ? 'minor' : 'major'"
    :aria-label="label"
    @keydown.left="move(-1)"
    @keydown.right="move(1)"
  >
    <button
      v-for="(tab, position) in tabs"
      :id="`${id}-tab-${position}`"
      :key="tab"
      role="tab"
      class="plain-button"
      :aria-selected="tab === chosen"
      :tabindex="tab === chosen ? 0 : -1"
      @click="chosen = tab"
    >
      {{ tab }}
    </button>
  </div>
</template>

<style scoped>
[role='tablist'] {
  display: flex;
  flex: none;
}
[role='tab'] {
  color: var(--text-muted);
  font-weight: 500;
}
[role='tab']:hover {
  color: var(--text);
}
[role='tab'][aria-selected='true'] {
  color: var(--accent);
}
.major {
  gap: 20px;
  padding: 0 16px;
  border-bottom: 1px solid var(--border);
}
.major > * {
  margin-bottom: -1px;
  padding: 7px 2px 6px;
  border-bottom: 2px solid transparent;
}
.major > [aria-selected='true'] {
  border-color: var(--accent);
}
.minor > * {
  padding: 2px 10px;
  border-radius: 12px;
}
.minor > [aria-selected='true'] {
  background: var(--accent-soft);
}
</style>
