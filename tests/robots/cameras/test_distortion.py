"""Undistortion takes each pixel from where the lens puts its ray."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from premotor.core.errors import InputError
from premotor.robots.cameras.distortion import Distortion, Model, undistort
from premotor.robots.interface import pixel_rays

K = np.array([[150, 0, 81.5], [0, 148, 58], [0, 0, 1]])
HEIGHT, WIDTH = 120, 160


def trace_source_pixels(intrinsics, distortion, height=HEIGHT, width=WIDTH):
    """Undistort images that encode each pixel's place. Return the places by depth and colour, and the valid mask."""
    rows, columns = np.indices((height, width))
    rgb = np.dstack([columns, rows, rows]).astype(np.uint8)
    rgb, depth = undistort(rgb, (1 + rows * width + columns).astype(np.float32), intrinsics, distortion)
    return np.dstack(np.divmod(depth - 1, width)[::-1]), rgb[..., :2], depth > 0


@given(st.floats(-0.25, 0.2), st.floats(-0.05, 0.05), st.floats(-0.01, 0.01), st.sampled_from([4, 5, 8]))
def test_depth_and_colour_come_from_the_projected_pixel(k1, k2, small, count):
    coefficients = np.array([k1, k2, small, -small, k2, 0.05, small, 0][:count])
    rays, zero = pixel_rays(K, HEIGHT, WIDTH).reshape(-1, 1, 3), np.zeros(3)
    model, project = (
        (Model.FISHEYE, cv2.fisheye.projectPoints) if count == 4 else (Model.BROWN_CONRADY, cv2.projectPoints)
    )
    expected = project(rays, zero, zero, K, coefficients)[0].reshape(HEIGHT, WIDTH, 2)
    by_depth, by_color, has_reading = trace_source_pixels(K, Distortion(model, tuple(coefficients)))
    assert np.abs(by_depth - expected)[has_reading].max() < 0.501
    assert np.abs(by_color - expected)[has_reading].max() < 0.6
    assert has_reading[((expected > 0) & (expected < (WIDTH - 1, HEIGHT - 1))).all(axis=2)].all()


def test_the_realsense_variant_matches_librealsense():
    """pyrealsense2's rs2_project_point_to_pixel puts this ray at (541.78, 70.13); plain Brown-Conrady gives 541.33."""
    intrinsics = np.array([[600, 0, 320], [0, 610, 240], [0, 0, 1]])
    distortion = Distortion(Model.MODIFIED_BROWN_CONRADY, (-0.2, 0.1, 0.01, -0.02, 0.03))
    assert trace_source_pixels(intrinsics, distortion, 480, 640)[0][57, 560].tolist() == [542, 70]


@pytest.mark.parametrize("k1", [-30, 500, 1e300])
def test_impossible_coefficients_are_refused(k1):
    with pytest.raises(InputError, match="check the model and coefficients"):
        trace_source_pixels(K, Distortion(Model.BROWN_CONRADY, (k1, 0, 0, 0)))
