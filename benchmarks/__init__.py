"""Times the product beside its baselines, on loopback. docs/speed.md has the figures."""
