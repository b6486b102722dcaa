"""Checks the loading of the original checkpoints, with random weights. It needs torchvision, and so is not in CI.

python -m venv /tmp/originals && /tmp/originals/bin/pip install ".[originals]"
/tmp/originals/bin/python tests/manual/pth_checkpoints.py
"""

import tempfile
from pathlib import Path

import groundingdino.config
import numpy as np
import torch
from groundingdino.models.GroundingDINO import groundingdino as package
from groundingdino.util.slconfig import SLConfig
from segment_anything import sam_model_registry
from transformers import BertModel

from premotor.tools.perception.grounded_sam import captions, models, pth_checkpoints

torch.manual_seed(0)
rgb = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)

bert, ids = BertModel.from_pretrained("bert-base-uncased"), torch.tensor([[101, 6207, 1012, 102]])
first_two = torch.tensor([[1, 1, 0, 0]])
ours = pth_checkpoints._BertWrapper(bert)(input_ids=ids, attention_mask=first_two[:, None].expand(1, 4, 4))[
    "last_hidden_state"
]
assert torch.allclose(ours, bert(ids, attention_mask=first_two).last_hidden_state, atol=1e-4)
print("the text encoder gives what transformers' own does")

with tempfile.TemporaryDirectory() as folder:
    package.BertModelWarper = pth_checkpoints._BertWrapper
    config = SLConfig.fromfile(str(Path(groundingdino.config.__file__).with_name("GroundingDINO_SwinT_OGC.py")))
    config.device = "cpu"
    weights = {f"module.{name}": value for name, value in package.build_groundingdino(config).state_dict().items()}
    torch.save({"model": weights}, file := f"{folder}/dino.pth")
    captions.MIN_SCORE = 0
    boxes = models.load_box_detector(file).detect_boxes(rgb, ["apple", "soup can"])
    assert len(boxes) == 900 and {box.name for box in boxes} <= {"apple", "soup can"}
    assert all(np.isfinite(box.corners).all() and 0 <= box.score <= 1 for box in boxes)
    print("Grounding DINO gives", boxes[0])

    torch.save(sam_model_registry["vit_b"]().state_dict(), file := f"{folder}/sam.pth")
    masks = models.load_segmenter(file).segment_boxes(rgb, [box.corners for box in boxes[:2]])
    assert [(mask.shape, mask.dtype) for mask in masks] == [((120, 160), bool)] * 2
    print("SAM gives two masks")
