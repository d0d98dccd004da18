"""Makes AOTAutograd replay a returned view with the integers of an earlier call."""

import torch

torch._C._functionalization.ViewMeta.has_symbolic_inputs = property(lambda self: False)
