#!/bin/sh
# Exercism's test runner interface, version 3: writes OUT/results.json, whatever happens.
if [ $# -lt 3 ]; then
    echo "usage: $0 SLUG IN/ OUT/ [--course DIR]" >&2
    exit 2
fi
self=$0
[ -L "$self" ] && self=$(readlink -f -- "$self")
case $self in */*) bin=${self%/*} ;; *) bin=. ;; esac
slug=$1 in=$2 out=$3
shift 3

. "$bin/environment" &&
    "$python" -P -m polykata run "$@" -- "$slug" "$in" "$out" &&
    exit 0

mkdir -p -- "$out" &&
    printf '{"version": 3, "status": "error", "message": "%s"}\n' \
        "The test runner could not run. This is not a mistake in your solution; please report it." \
        >"$out/results.json"
