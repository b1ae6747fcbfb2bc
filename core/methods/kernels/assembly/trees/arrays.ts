export function intAddress(array: usize, index: i32): usize {
  return array + ((index as usize) << 2)
}

export function int(array: usize, index: i32): i32 {
  return load<i32>(array + ((index as usize) << 2))
}

export function setInt(array: usize, index: i32, value: i32): void {
  store<i32>(array + ((index as usize) << 2), value)
}

/** The four integers from `index` on. */
export function fourInts(array: usize, index: i32): v128 {
  return v128.load(array + ((index as usize) << 2))
}

export function realAddress(array: usize, index: i32): usize {
  return array + ((index as usize) << 3)
}

export function real(array: usize, index: i32): f64 {
  return load<f64>(array + ((index as usize) << 3))
}

export function setReal(array: usize, index: i32, value: f64): void {
  store<f64>(array + ((index as usize) << 3), value)
}

export function addAt(address: usize, value: f64): void {
  store<f64>(address, load<f64>(address) + value)
}

export function addReal(array: usize, index: i32, value: f64): void {
  inline.always(addAt(array + ((index as usize) << 3), value))
}

export function copyReals(target: usize, source: usize, count: i32): void {
  for (let index = 0; index < count; index++) setReal(target, index, real(source, index))
}

/** Fills in steps of 16 bytes. On short blocks it beats memory.fill, which calls the runtime. */
export function fillInts(start: usize, end: usize, value: i32): void {
  const four = i32x4.splat(value)
  for (let address = start; address < end; address += 16) v128.store(address, four)
}

export function laneSum(lanes: v128): i32 {
  const pairs = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1))
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1)
}

export function laneMin(lanes: v128): i32 {
  const pairs = i32x4.min_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1))
  return i32x4.extract_lane(i32x4.min_s(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0)
}

export function laneMax(lanes: v128): i32 {
  const pairs = i32x4.max_s(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1))
  return i32x4.extract_lane(i32x4.max_s(pairs, i32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0)
}

/** target[i] = source[rows[i]], four at a time. The rows past `count` must be valid too. */
export function gatherInts(target: usize, source: usize, rows: usize, count: i32): void {
  for (let offset: usize = 0; offset < (count as usize) << 2; offset += 16) {
    const from = rows + offset
    const to = target + offset
    store<i32>(to, int(source, load<i32>(from)))
    store<i32>(to, int(source, load<i32>(from, 4)), 4)
    store<i32>(to, int(source, load<i32>(from, 8)), 8)
    store<i32>(to, int(source, load<i32>(from, 12)), 12)
  }
}

export function gatherReals(target: usize, source: usize, rows: usize, count: i32): void {
  for (let offset: usize = 0; offset < (count as usize) << 2; offset += 16) {
    const from = rows + offset
    const to = target + 2 * offset
    store<f64>(to, real(source, load<i32>(from)))
    store<f64>(to, real(source, load<i32>(from, 4)), 8)
    store<f64>(to, real(source, load<i32>(from, 8)), 16)
    store<f64>(to, real(source, load<i32>(from, 12)), 24)
  }
}
