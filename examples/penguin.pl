% Two arguments rebut each other, and a preference decides between them.
premise(bird).
premise(penguin).
defeasible(r1, [bird], flies).
defeasible(r2, [penguin], ~flies).
prefer(r2, r1).
ordering(last_link).
