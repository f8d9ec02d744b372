#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends @PACKAGES@
apt-get install -y --no-install-recommends openjdk-21-jdk-headless ||
  apt-get install -y --no-install-recommends openjdk-17-jdk-headless
