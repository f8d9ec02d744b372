#!/bin/sh
# Grades a class as a Slurm array, and joins the shards when all have ended.
#   slurm-array.sh SHARDS OUT PROBLEM|ASSIGNMENT DIR|ZIP [options of batch]
# GAVEL_JAR, OUT and the inputs must be on a file system that every node sees.
set -eu
: "${GAVEL_JAR:?set it to the full path of gavel.jar}"
shards=$1
out=$2
shift 2
mkdir -p "$out"

array=$(sbatch --parsable --job-name=gavel --array="1-$shards" --cpus-per-task="${CPUS:-2}" \
  --mem="${MEMORY:-3G}" --output="$out/shard-%a.log" /dev/stdin "$shards" "$out" "$@" <<'JOB'
#!/bin/sh
shards=$1 out=$2
shift 2
LC_ALL=C.UTF-8 exec java -jar "$GAVEL_JAR" batch "$@" --jobs "$SLURM_CPUS_PER_TASK" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$out/shard-$SLURM_ARRAY_TASK_ID"
JOB
)

# afterany, as merge itself names a shard that is missing or has a judge error.
sbatch --job-name=gavel-merge --dependency="afterany:${array%%;*}" --output="$out/merge.log" \
  /dev/stdin "$out" <<'JOB'
#!/bin/sh
LC_ALL=C.UTF-8 exec java -jar "$GAVEL_JAR" merge "$1"/shard-*/ --out "$1/class"
JOB
