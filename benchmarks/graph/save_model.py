"""Saves an untrained MobileNetV2 in the given directory."""

import sys

import keras

keras.applications.MobileNetV2(weights=None).export(sys.argv[1], verbose=False)
