"""References to statutes in Dutch legal text."""

from clausule.case_law.references.resolving import Reference, find_references
from clausule.case_law.references.statutes import Statute, Statutes

__all__ = ["Reference", "Statute", "Statutes", "find_references"]
