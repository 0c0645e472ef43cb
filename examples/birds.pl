% Rules with variables. A rule's name has them too, so that one instance can be undercut.
axiom(penguin(pingu)).
premise(bird(polly)).

strict(kind, [penguin(X)], bird(X)).
defeasible(flight(X), [bird(X)], flies(X)).
defeasible(exception, [penguin(X)], ~flight(X)).
