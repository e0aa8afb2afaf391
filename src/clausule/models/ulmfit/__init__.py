"""ULMFiT on fastai's AWD-LSTM, in both reading directions."""

import warnings

# Raised inside fastai on import, where a user can do nothing about it.
warnings.filterwarnings("ignore", "`torch.jit.script` is deprecated", FutureWarning)
