"""The detector for height maps: pictures from straight above, whether a camera took them or a model imagined them."""
