<script setup lang="ts">
import X from '@vicons/tabler/es/X'
import { NButton } from 'naive-ui'
import { listen } from '../bridge'
import { useNotices } from '../stores/problems'
import IconButton from './IconButton.vue'

const store = useNotices()

function noteAction({ target }: Event): void {
  // Its text may be selected and copied.
  if (!(target instanceof Element && target.closest('.notices'))) store.noteAction()
}
for (const type of ['click', 'input', 'drop']) window.addEventListener(type, noteAction, true)
listen('command', store.noteAction)

function close(text: string, answer?: () => unknown): void {
  store.dismiss(text)
  answer?.()
}
</script>

<template>
  <div class="notices">
    <div
      v-for="{ kind, text, action, decline } in store.notices"
      :key="text"
      :class="['notice', kind]"
      :role="kind === 'error' || kind === 'warning' ? 'alert' : 'status'"
    >
      <p>{{ text }}</p>
      <NButton v-if="action" size="small" type="primary" @click="close(text, action.take)">
        {{ action.label }}
      </NButton>
      <IconButton label="Dismiss" :icon="X" @click="close(text, decline)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 3000;
  right: 8px;
  /* Clear of the Run button, and of a caution above it. */
  bottom: 88px;
  display: grid;
  gap: 8px;
  width: 480px;
  max-height: 60%;
  padding: 12px;
  overflow-y: auto;
  pointer-events: none;
}
.notice {
  display: flex;
  gap: 8px;
  padding: 6px 6px 6px 14px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: 0 2px 10px #0002;
  pointer-events: auto;
}
.error,
.warning {
  border-color: var(--danger);
  background: var(--danger-soft);
}
p {
  flex: 1;
  padding-block: 4px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
