from itertools import combinations

from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

from premotor.tools.subgoals.drawing import _place_label


@given(st.lists(st.tuples(st.integers(250, 340), st.integers(480, 620)), max_size=12))
@example([(249, 512), (263, 527), (300, 557), (337, 592), (300, 542), (300, 600)])
def test_labels_that_crowd_the_bottom_edge_all_find_a_line_in_the_picture(wanted):
    picture, taken = Image.new("RGB", (960, 576)), []
    for point in wanted:
        taken.append(_place_label(point, taken, picture))
    assert all(0 <= y <= picture.height - 15 for _, y in taken)
    assert all(abs(first[1] - second[1]) >= 15 for first, second in combinations(taken, 2))
