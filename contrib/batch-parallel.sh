#!/bin/sh
# Analyzes the paths in LIST in SHARDS processes with GNU parallel, then prints the summary.
#
# Further arguments go to parallel. With `--sshloginfile hosts` the shards run on other machines,
# which must have must-diagnose and see the list, the inputs and OUT_DIR under the same paths.
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 LIST OUT_DIR SHARDS [PARALLEL_OPTION...]" >&2
    exit 2
fi
list=$1 out=$2 shards=$3
shift 3
tool=${MUST_DIAGNOSE:-must-diagnose}

# A shard with an input that cannot be opened exits 2, and its other reports still count.
status=0
seq 0 $((shards - 1)) | parallel --quote --line-buffer "$@" \
    "$tool" batch --jobs 1 --paths-from "$list" --out-dir "$out" --shard "{}/$shards" >&2 ||
    status=2
"$tool" summarize "$out"
exit $status
