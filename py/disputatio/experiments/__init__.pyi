from .estimates import Estimate as Estimate
from .experiment import Experiment as Experiment
from .results import Results as Results, load_results as load_results
from .standings import Rate as Rate, Record as Record, Standings as Standings
from .tournaments import Tournament as Tournament
from .trials import TrialRun as TrialRun
