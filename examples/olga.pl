% What Olga knows about the car. examples/airbag.pl has all that there is to know.
premise(airbag).
premise(reports).

defeasible(r2, [reports], ~safe).
