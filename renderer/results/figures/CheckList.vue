<!-- Some of a list of names, by position. The last one cannot be unchecked. -->
<script setup lang="ts">
defineProps<{ label: string; names: string[] }>()
const chosen = defineModel<number[]>({ required: true })

function toggle(position: number): void {
  const others = chosen.value.filter((other) => other !== position)
  const isChosen = others.length < chosen.value.length
  chosen.value = isChosen ? others : [...others, position].sort((a, b) => a - b)
}
</script>

<template>
  <div class="list" role="group" :aria-label="label">
    <label v-for="(name, position) in names" :key="position" class="check-label" :title="name">
      <input
        type="checkbox"
        :checked="chosen.includes(position)"
        :disabled="chosen.length === 1 && chosen[0] === position"
        @change="toggle(position)"
      />
      <span class="clipped">{{ name }}</span>
    </label>
    <div class="shortcuts">
      <button class="plain-button" @click="chosen = [...names.keys()]">All</button>
      <button class="plain-button" @click="chosen = [0]">Only the first</button>
    </div>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  flex-basis: 100%;
  grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
  gap: 2px 8px;
  max-height: 130px;
  padding: 8px 12px;
  overflow-y: auto;
  border-radius: var(--radius);
  background: var(--background);
}
.shortcuts {
  display: flex;
  gap: 14px;
  padding-left: 4px;
  color: var(--accent);
}
</style>
