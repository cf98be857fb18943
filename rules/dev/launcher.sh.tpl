#!/bin/bash
# Starts a Python test or tool of this repository.
set -euo pipefail

runfiles=$0.runfiles
[[ -d $runfiles ]] || runfiles=${RUNFILES_DIR:-$TEST_SRCDIR}
root=$(realpath -s "$runfiles")/%workspace%

directories=()
for marker in %markers%; do
  marker=$(realpath "$root/$marker")
  directories+=("${marker%/*}")
done
python=$(readlink "${directories[0]}/python")
for directory in %imports%; do directories+=("$root/$directory"); done

PYTHONPATH=$(IFS=:; echo "${directories[*]}")
export PYTHONPATH PYTHONDONTWRITEBYTECODE=1 PYTHONNOUSERSITE=1
export TF_CPP_MIN_LOG_LEVEL=${TF_CPP_MIN_LOG_LEVEL:-2} KERAS_HOME=${TEST_TMPDIR:-${TMPDIR:-/tmp}}/keras
exec "$python" %arguments% "$@"
