from premotor.tools.perception.interface import Detection as Detection  # TRANSITIONAL
from premotor.tools.perception.interface import Detector as Detector  # TRANSITIONAL
from premotor.tools.perception.model_fitting.catalogue_detector import (
    CatalogueDetector as CatalogueDetector,
)  # TRANSITIONAL
