"""Plan Diffuser's tools: sub-goal pictures, the checks on them, and the policy that follows them."""
