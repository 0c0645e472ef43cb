% Is the car safe? After the opening dialogue of Prakken 2005.
premise(airbag).
premise(reports).
premise(unreliable).
premise(high_speed).

defeasible(r1, [airbag], safe).
defeasible(r2, [reports], ~safe).       % the papers report exploding airbags,
defeasible(r3, [unreliable], ~r2).      % but they are unreliable on technical matters
defeasible(r4, [high_speed], ~safe).

prefer(r1, r4).
ordering(last_link).
