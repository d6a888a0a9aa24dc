"""Where deals come from: a seed, the stock of winnable ones, and the dailies."""
