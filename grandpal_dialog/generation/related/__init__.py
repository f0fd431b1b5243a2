"""The generators of the paper's related work: Seq2Seq, exemplar conditioning and PLATO."""
