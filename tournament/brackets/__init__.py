"""All that knockouts share, whatever the game. It asks a match only who won, and how it ended.

A kind of knockout writes these, as `tournament/knockout/` does for Ascot:

- A `BracketMatch`, which reads its own result, and names the `route` of its page. A
  `BaseBracket` holds them, and `pass_players_along` makes them. Where the entrants are pairs,
  the bracket is given `pairs_of(entrants)`, and all else here follows from that.
- A `Recorder`, which stores results, and its actions, each with a code of its own and that
  `recorder`: a `MatchRecorded`, a `MatchesImported` and a `BracketChanged`.
- A `BracketPlan`, a `SeedingForm`, a `BasePlateForm`, and the `BracketSetUp` that names them.
- A `BracketPlay`, which says how to read the bracket.
- A `Catalogue`, whose `printables()` are the `sheets` of its `BracketPages` and the `own_sheets`
  of its `BracketDocuments`. `BracketPublic` is used as it is.
- In its own folder of templates, `setup.html`, `advice.html`, `box_lines.html` and `ready.html`,
  each of which extends the one in `templates/brackets/`, and `order.html`.
- The page of one match, which extends `brackets/base.html`, and its phones, slips, reader,
  workbook, import and rules. The modules here of those names hold what they have in common.
"""
