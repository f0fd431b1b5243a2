"""`grandpal bench`: the running nodes against two baselines, on the same models and recordings."""
