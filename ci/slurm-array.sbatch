#!/usr/bin/env bash
# One shard for each task of a Slurm job array. Its arguments are those of `entrospec qualify`, with --out.
#SBATCH --job-name=entrospec
#SBATCH --mem=4G
set -euo pipefail
number=$((SLURM_ARRAY_TASK_ID - SLURM_ARRAY_TASK_MIN + 1))
exec entrospec qualify "$@" --shard "$number/$SLURM_ARRAY_TASK_COUNT" --threads "${SLURM_CPUS_PER_TASK:-1}"
