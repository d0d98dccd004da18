#!/usr/bin/env bash
# The job that `submit` runs after the shards, however they ended: OPCONFORM DIR SHARDS
#SBATCH --job-name=opconform-merge
#SBATCH --nodes=1
#SBATCH --ntasks=1
#SBATCH --time=30
set -euo pipefail
opconform=$1 folder=$2 shards=$3

parts=()
status=0
for ((i = 1; i <= shards; i++)); do
  part=$folder/shard-$i
  ended=$(cat "$part.status" 2>/dev/null) || ended=
  case $ended in
    0 | 1) parts+=("$part") ;;
    3)
      echo "Shard $i/$shards is incomplete or tested nothing; see $part.log"
      parts+=("$part")
      ;;
    2)
      echo "Shard $i/$shards refused its input: $(tail -n 1 "$part.log")"
      status=2
      ;;
    *)
      echo "Shard $i/$shards was killed or never ran; see $part.log"
      [[ $status == 2 ]] || status=3
      ;;
  esac
done

if [[ $status == 0 ]]; then
  "$opconform" merge "${parts[@]}" --out "$folder/report" || status=$?
else
  echo "Nothing was merged. To keep the work that is done, submit again with --resume."
fi
echo "$status" >"$folder/status"
exit "$status"
