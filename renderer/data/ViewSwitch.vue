<!-- One of several views, under a row of buttons that choose it. -->
<script setup lang="ts" generic="Id extends string">
defineProps<{ views: readonly { id: Id; label: string }[]; current: Id | undefined }>()
defineEmits<{ choose: [id: Id] }>()
</script>

<template>
  <div class="pane">
    <div class="panel-title">
      <button
        v-for="{ id, label } in views"
        :key="id"
        type="button"
        class="plain-button list-button view"
        :aria-current="current === id || undefined"
        @click="$emit('choose', id)"
      >
        {{ label }}
      </button>
      <slot name="tools" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.pane {
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-width: 0;
  min-height: 0;
}
.view {
  flex: none;
  width: auto;
  padding-block: 4px;
}
</style>
