from premotor.language.places import TOLERANCE as TOLERANCE  # TRANSITIONAL
from premotor.language.places import describe_unmet_goals as unmet  # TRANSITIONAL  # noqa
from premotor.language.places import find_support as support_of  # TRANSITIONAL  # noqa
from premotor.language.places import is_at as is_at  # TRANSITIONAL
from premotor.language.places import point_term as point  # TRANSITIONAL  # noqa
