from .frameworks.answers import (
    Acceptance as Acceptance,
    Extension as Extension,
    Label as Label,
    Labelling as Labelling,
)
from .frameworks.explanation import Explanation as Explanation
from .frameworks.framework import (
    Framework as Framework,
    load_framework as load_framework,
    parse_framework as parse_framework,
)
from .frameworks.semantics import SEMANTICS as SEMANTICS
from .justification import Justification as Justification
from .loading import load as load, parse as parse
from .theories import Theory as Theory, load_theory as load_theory, parse_theory as parse_theory
