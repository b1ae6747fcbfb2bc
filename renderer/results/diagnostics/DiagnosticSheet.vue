<!-- A row of controls, in the `controls` slot, above a body that scrolls. -->
<template>
  <div class="tab-options controls"><slot name="controls" /></div>
  <div class="tab-body" role="group" aria-label="Findings" tabindex="0"><slot /></div>
</template>

<style scoped>
.controls {
  padding-top: 0;
}
.controls :deep(.field) {
  display: flex;
  flex-direction: row;
  align-items: center;
  gap: 6px;
  max-width: 260px;
  white-space: nowrap;
}
.tab-body {
  flex: 1;
  grid-auto-rows: max-content;
  gap: 10px;
  overflow-wrap: anywhere;
}
</style>
