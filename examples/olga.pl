% What Olga knows about the car. The full theory is examples/airbag.pl.
premise(airbag).
premise(reports).

defeasible(r2, [reports], ~safe).
