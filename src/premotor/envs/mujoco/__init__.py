"""Parts of the simulated worlds that run on MuJoCo."""
