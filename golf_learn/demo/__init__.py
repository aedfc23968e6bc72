"""Internal: simulated children, for the demo class and the benchmarks."""
