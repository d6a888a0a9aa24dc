"""The rules of fair play and the test for copies, on simulated players."""
