"""Find chemical names and CAS numbers by their form, without a model or a register of substances."""

from clausule.regulations.chemicals.finder import find_chemicals

__all__ = ["find_chemicals"]
