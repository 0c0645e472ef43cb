"""A baker gets a cake to a party. The driver is busy, so the baker plans again, and sends it by bicycle."""

from disputatio.agents import Action, Colleague, Respondent, delegate

actions = [
    Action("buy(flour)", gives=["flour"]),
    Action("bake(cake)", needs=["flour"], gives=["cake"], removes=["flour"]),
    Action("drive(cake)", needs=["cake"], gives=["delivered"]),
    Action("pack(cake)", needs=["cake"], gives=["boxed"]),
    Action("cycle(cake)", needs=["boxed"], gives=["delivered"]),
]
colleagues = [
    Colleague("driver", ["buy(flour)", "drive(cake)"], Respondent(capacity=1), reliability=0.9),
    Colleague("cyclist", ["buy(flour)", "cycle(cake)"], reliability=0.6),
]

result = delegate("delivered", actions, colleagues, can=["bake(cake)", "pack(cake)"], name="baker")

for dialogue in result.dialogues:
    print(dialogue)
print(f"Plan {result.plans} is agreed:\n{result}")
