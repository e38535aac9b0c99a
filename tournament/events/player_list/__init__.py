"""The one list of who is playing, which the set-up page, the register and the import share.

Ticking a member, typing a name, pasting a chat and choosing a file all end in the same ticks.
Whatever is in doubt becomes a line to check, and the form is not valid while one is open.

To use it, subclass `form.ListForm`, include `events/player_list/list.html` in the page's form, and
let the view return `form.list_only(request)` when "list" is in the query. `form.people()` is then
everyone who is ticked. Names from any other source go in through `intake.Intake.add_lines`.
For teams, subclass `team_form.TeamListForm` instead.

Nothing is stored on the server. The ticks are checkboxes, and the rest of `state.PlayerList`
travels in one hidden field. Every button works as a plain submit button, and
`static/js/events/player_list.js` only saves loading the whole page.
"""
