import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import tensorflow as tf

from examples.classify_image.shapes import LABELS, draw

MODEL = os.environ["MODEL"]


def run(*paths):
    return subprocess.run([os.environ["CLASSIFY"], MODEL, *paths], capture_output=True, text=True)


def best_guesses(*paths):
    result = run(*paths)
    assert result.returncode == 0, result.stderr
    lines = re.findall(r"^(.*): (\w+) (\S+), ", result.stdout, re.MULTILINE)
    return {Path(path): (label, float(probability)) for path, label, probability in lines}


@pytest.fixture(scope="module")
def guesses(tmp_path_factory):
    """Of pictures that the model has not seen, in two formats and many sizes."""
    directory, random = tmp_path_factory.mktemp("new pictures"), np.random.default_rng(1)
    paths = []
    for index, label in enumerate(LABELS * 10):
        encode = tf.io.encode_png if index < 20 else tf.io.encode_jpeg
        paths.append(directory / f"{label}.{index}")
        paths[-1].write_bytes(encode(draw(label, *random.integers(40, 300, 2), random)).numpy())
    found = best_guesses(*paths)
    assert list(found) == paths
    return found


def test_it_names_the_shapes_in_new_pictures(guesses):
    assert sum(label == path.stem for path, (label, _) in guesses.items()) >= 38


def test_python_gives_the_same_probabilities(guesses):
    model = tf.saved_model.load(MODEL)
    for path, (label, probability) in guesses.items():
        images = tf.image.resize([tf.io.decode_image(path.read_bytes())], [24, 24], "area") / 255
        (expected,) = model.signatures["serving_default"](images=images)["probabilities"].numpy()
        assert label == LABELS[expected.argmax()]
        assert probability == pytest.approx(expected.max(), abs=1e-4)


def test_without_images_it_classifies_the_samples():
    labels = {path.stem: label for path, (label, _) in best_guesses().items()}
    assert labels == {label: label for label in LABELS}


def test_a_file_that_is_no_image_is_named(tmp_path):
    notes = tmp_path / "notes.png"
    notes.write_text("Not a picture.")
    result = run(notes)
    assert result.returncode == 1
    assert f"{notes}: DecodeImage: invalidArgument" in result.stderr
