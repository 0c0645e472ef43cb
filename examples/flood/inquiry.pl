game(inquiry, "An inquiry into a risk").
about("Players pool what they have seen until a risk follows from it. A report that is doubted is settled in a dispute between the two players concerned.").

players(at_least(2)).
turns(liberal, single).
store(findings, shared, set, public).
store(doubts, shared, set, public).
part(dispute, dispute).

locution(report(P), "I have found that {P}.").
locution(doubt(Who:player, P), "{Who}, I doubt that {P}.").
locution(warn(Risk), "Together, our findings point to {Risk}.").

effect(report, report(P), [add(shared, findings, P)], "A report joins the findings.").
forbid(report, report(P), [said(report(P))], "{P} has been reported already.").

require(doubt, doubt(Who, P), [said(Who, report(P)), not(speaker(Who)), not(said(doubt(Who, P)))],
        "Only another player's report can be doubted, and only once.").
effect(doubt, doubt(_, P), [remove(shared, findings, P), add(shared, doubts, P)], "What is doubted is set aside.").

forbid(doubt_first, _, [holds(shared, doubts, P)], "The doubt about {P} must be settled first.").

embed(persuade, main, dispute(players([Who, Doubter]), set(topic, P)),
      [previous(Doubter, doubt(Who, P)), holds(shared, doubts, P)],
      "A dispute starts when a report has been doubted.").

after(upheld, [holds(shared, doubts, P), in(dispute, [parameter(topic, P), ended, status(first, in)])],
      [add(shared, findings, P)], "A report that survives its dispute is a finding again.").
after(settled, [holds(shared, doubts, P), in(dispute, [parameter(topic, P), ended])],
      [remove(shared, doubts, P)], "Either way, the doubt is settled.").

require(warn, warn(Risk), [consistent(shared, findings), entails(shared, findings, Risk)],
        "The findings are inconsistent, or {Risk} does not follow from them.").
ends(warn, [says(warn(_))], "A warning ends the inquiry.").
outcome(warn, Risk, [said(warn(Risk))], "Its outcome is the risk.").

example("Findings add up", ["a: report(rain)", "b: report(rain -> flood)", "a: warn(flood)"], [players([a, b]), outcome(flood)]).
example("A report is upheld", ["a: report(rain)", "b: doubt(a, rain)", "a: claim(rain)", "b: concede(rain) @3"],
        [players([a, b]), active(main), holds(shared, findings, rain)]).
example("A report is struck out",
        ["a: report(rain)", "b: doubt(a, rain)", "a: claim(rain)", "b: why(rain) @3", "a: retract(rain) @4", "a: warn(rain)"],
        [players([a, b]), refused(warn)]).
example("A doubt comes first", ["a: report(rain)", "b: doubt(a, rain)", "a: report(snow)"], [players([a, b]), refused(doubt_first)]).
example("Nobody doubts their own report", ["a: report(rain)", "a: doubt(a, rain)"], [players([a, b]), refused(doubt)]).
example("A report is made once", ["a: report(rain)", "b: report(rain)"], [players([a, b]), refused(report)]).
