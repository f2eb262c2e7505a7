"""The layout table, the Z3 prover, and the guarantees as predicates."""
