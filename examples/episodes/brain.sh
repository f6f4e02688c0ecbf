#!/bin/sh
# Solves the first bake-off task: stbench episodes "exec:sh examples/episodes/brain.sh" --tasks bakeoff --only 1
set -e

robo move-to 2 1 --tol 0.6 --grip 1  # the red block
robo move-to 4 2                     # round the cat
robo move-to 7 1 --tol 0.6 --grip -1 # the bin
robo done "The red block is in the bin."
