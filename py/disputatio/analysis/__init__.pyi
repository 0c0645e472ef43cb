from .acceptance import Adequacy as Adequacy, adequacy as adequacy
from .comparison import Comparison as Comparison, Difference as Difference, compare as compare
from .content import Content as Content
from .hints import Hint as Hint, hint as hint
from .measures import Measures as Measures, measure as measure, unforced as unforced
from .messages import Performance as Performance, performance as performance
from .outcomes import Outcome as Outcome, Verification as Verification
from .reviewing import Finding as Finding, review as review
from .searching import Extent as Extent, Progress as Progress
from .verification import PROPERTIES as PROPERTIES, verify as verify
