#!/usr/bin/env bash
# One task of the array that `submit` makes: OPCONFORM DIR SHARDS [RUN_FLAG]...
#SBATCH --job-name=opconform
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail
opconform=$1 shards=$3 out=$2/shard-$SLURM_ARRAY_TASK_ID
shift 3

# Without cgroups or affinity a job sees all of the node's processors, not only its own.
flags=(--jobs "$SLURM_CPUS_ON_NODE" "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out")
if [[ ${SLURM_RESTART_COUNT:-0} -gt 0 ]]; then
  echo "Requeued; resuming"
  flags+=(--resume)
fi
rm -f "$out.status"

# Slurm kills what is left of a job once its script has ended, so the script outlives SIGTERM
# while opconform saves its work.
trap : TERM
status=0
"$opconform" run "${flags[@]}" || status=$?
echo "$status" >"$out.status"

# Findings are for the merge to judge. The shard has done its job.
[[ $status -le 1 ]] || exit "$status"
