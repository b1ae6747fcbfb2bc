#!/bin/bash
# Runs a preset as a Slurm job array, one shard a task, and then merges the shards.
#
#   slurm.sh SHARDS FOLDER PRESET [flags of `ballast run`…]
#
# The result is FOLDER/merged.db. The same command again computes only what is missing.
# BALLAST is the path of the ballast command (default: the one on PATH). Slurm's own variables,
# such as SBATCH_PARTITION, SBATCH_TIMELIMIT and SBATCH_MEM_PER_CPU, override what follows.
#
#SBATCH --job-name=ballast
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --mem-per-cpu=4G
#SBATCH --time=04:00:00
set -euo pipefail

ballast=${BALLAST:-ballast}

submit() {
  if [[ $# -lt 3 || ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 SHARDS FOLDER PRESET [flags of \`ballast run\`…]" >&2
    exit 2
  fi
  if ! command -v "$ballast" > /dev/null; then
    echo "error: there is no command $ballast. Set BALLAST to its path." >&2
    exit 2
  fi
  local count=$1 folder=$2 array merge
  mkdir -p "$folder"
  array=$(sbatch --parsable --array="1-$count" --cpus-per-task="${BALLAST_CPUS:-1}" \
    --output="$folder/shard-%a.log" "$0" --as-shard "$@")
  # After any outcome, so that one lost shard does not hold back the others' results.
  merge=$(sbatch --parsable --dependency="afterany:${array%%;*}" \
    --output="$folder/merge.log" "$0" --as-merge "$folder")
  echo "Job $array runs $count shards, and job $merge merges them. See $folder/merge.log."
}

run_shard() {
  local count=$1 folder=$2 index=$SLURM_ARRAY_TASK_ID cpus=${SLURM_CPUS_PER_TASK:-1}
  shift 2
  # Left to itself, Ballast fits its workers to the task's cores and memory. Where Slurm does not
  # confine the task, it would take the whole node.
  if (($(env -u OMP_NUM_THREADS nproc) > cpus)); then set -- "$@" --workers "$cpus"; fi
  # With exec, Slurm's signal at the time limit reaches Ballast, which stores what is done.
  exec "$ballast" run "$@" --shard "$index/$count" --db "$folder/shard-$index.db"
}

merge_shards() {
  local folder=$1 file shards=()
  # A task that was killed as it began, or had no disk space, leaves an empty file.
  for file in "$folder"/shard-*.db; do
    if [[ -s $file ]]; then shards+=("$file"); fi
  done
  if [[ ${#shards[@]} -eq 0 ]]; then
    echo "error: no shard left a database. See $folder/shard-1.log." >&2
    exit 2
  fi
  exec "$ballast" merge "${shards[@]}" --db "$folder/merged.db"
}

case ${1:-} in
  --as-shard) run_shard "${@:2}" ;;
  --as-merge) merge_shards "$2" ;;
  *) submit "$@" ;;
esac
