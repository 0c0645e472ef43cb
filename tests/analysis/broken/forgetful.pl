game(forgetful, "DC, where a question wipes the asker's challenge").
extends(dc).
effect(wipe, question(P), [remove(speaker, why(P))], "It drops the challenge.").
