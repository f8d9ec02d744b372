#!/bin/sh
find source -name '*.unit' -exec c++ -std=gnu++20 -O2 -Isource -o checker -x c++ {} +
