<!-- Shows the slot once the answer has come, and until then, or instead, why not. -->
<script setup lang="ts" generic="T">
import type { Outcome } from '#core/base/errors'

defineProps<{ answer: Outcome<T> | null; waiting: string }>()
defineSlots<{ default(props: { value: T }): unknown }>()
</script>

<template>
  <p v-if="!answer" class="muted">{{ waiting }}</p>
  <p v-else-if="!answer.ok" class="problem">{{ answer.problem.message }}</p>
  <slot v-else :value="answer.value" />
</template>
