#!/usr/bin/env bash
# Plays a scenario in shards with GNU parallel, on this machine or on several over ssh, and merges them.
#
#   shards.sh SCENARIO SHARDS [FLAGS FOR dicelab run…]
#
#   HOSTS    ssh logins, as for parallel --sshlogin: "8/ada,8/bo", with ":" for this machine. Default: this machine.
#   OUT      Where the shards and the report go. Default: reports.
#   DICELAB  The command, on every machine. Default: dicelab.
#
# A failed shard is tried three times. Run the same command again to go on after an interruption.
set -euo pipefail

scenario=${1:?a scenario is needed}
count=${2:?a count of shards is needed}
shift 2
out=${OUT:-reports}
dicelab=${DICELAB:-dicelab}

# Each run has a folder of its own, named by a checksum of its arguments and its scenario file.
key=$({ printf '%s\n' "$scenario" "$count" "$@"; if [[ -f $scenario ]]; then cat -- "$scenario"; fi; } | cksum)
name=$(basename -- "$scenario")
shards=$out/shards/${name//[^[:alnum:]._-]/_}-${key%% *}
mkdir -p -- "$shards"

remote=()
if [[ -n ${HOSTS:-} ]]; then
  # No --workdir, which would also move local jobs. On remote hosts, these paths are relative to the home folder.
  remote=(--sshlogin "$HOSTS" --return "$shards/{}")
  if [[ -f $scenario ]]; then
    cp -- "$scenario" "$shards/$name"
    scenario=$shards/$name
    remote+=(--basefile "$scenario")
  fi
fi

# Each shard runs in a folder of its own, so that the one file to fetch is easy to name.
job="$dicelab run $(printf '%q ' "$scenario" "$@")--shard {}/$count --threads 1 --resume --quiet --out $(printf %q "$shards")/{}"
seq "$count" | parallel --retries 3 --halt soon,fail=1 ${remote[@]+"${remote[@]}"} "$job"
$dicelab merge "$shards" --out "$out"
