#!/bin/sh
exec c++ -std=gnu++20 -O2 -o checker ./*.cpp
