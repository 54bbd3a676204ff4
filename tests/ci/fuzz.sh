#!/usr/bin/env bash
# A brief run of each fuzzer.
exec bash scripts/fuzz.sh 2
