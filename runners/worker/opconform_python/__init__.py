"""The parts of the worker for which PyTorch has no C++ way in."""
